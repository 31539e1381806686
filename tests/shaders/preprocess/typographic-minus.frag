#version 450
layout(location = 0) out float result;
void main() { result = 2.0 − 1.0; } // error: lookalike-character

#version 450
in vec4 position; // error: missing-location
void main() {}

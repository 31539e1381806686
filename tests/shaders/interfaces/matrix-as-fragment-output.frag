#version 450
layout(location = 0) out mat2 colors; // error: invalid-interface-type
void main() {}

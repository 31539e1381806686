#version 450
layout(location = 0) uniform float time; // error: needs-block
buffer float value; // error: needs-block
void main() {}

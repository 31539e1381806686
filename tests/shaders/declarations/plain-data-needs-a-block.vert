#version 450
uniform float time; // error: needs-block
buffer float value; // error: needs-block
void main() {}

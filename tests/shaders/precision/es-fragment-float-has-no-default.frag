#version 310 es
float first; // error: missing-precision
vec2 second;
int third;
void main() {}

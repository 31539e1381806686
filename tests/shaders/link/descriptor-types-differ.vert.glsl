#version 450
layout(binding = 3) uniform Camera { mat4 view; };
void main() { gl_Position = view[0]; }

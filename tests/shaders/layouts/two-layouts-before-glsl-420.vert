#version 330
// flags: -G --amb
layout(std140) layout(row_major) uniform Camera { mat4 view; };
void main() { gl_Position = view[0]; }
// check: RowMajor

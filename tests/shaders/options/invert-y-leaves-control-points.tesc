#version 450
// flags: -V --invert-y
layout(vertices = 1) out;
void main() { gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position; }
// check-not: FNegate

#version 450
// flags: -V -R --sbs gl_DefaultUniformBlock push_constant
layout(push_constant) uniform Pushed { float bias; }; // note: other-declaration
uniform float scale; // error: duplicate-stage-resource
void main() {}

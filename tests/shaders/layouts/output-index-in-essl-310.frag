#version 310 es
layout(location = 0, index = 1) out mediump vec4 weight;
void main() {}
// check: Index 1

#version 450
layout(push_constant) uniform First { float a; };  // note: other-declaration
layout(push_constant) uniform Second { float b; }; // error: duplicate-stage-resource
void main() {}

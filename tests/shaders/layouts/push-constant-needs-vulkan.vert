#version 450
// flags: -G --amb
layout(push_constant) uniform Scene { float time; }; // error: layout-needs-target
void main() {}

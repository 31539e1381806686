#version 300 es
// flags: -l
layout(location = 0) out mediump vec4 color;
out mediump vec4 normal; // error: output-needs-location
void main() {}

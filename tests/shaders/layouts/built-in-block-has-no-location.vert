#version 450
layout(location = 5) out gl_PerVertex { vec4 gl_Position; }; // warning: qualifier-ignored
void main() { gl_Position = vec4(0); }
// check-not: Location

#version 450
float depth() { return gl_FragCoord.z; }
layout(origin_upper_left) in vec4 gl_FragCoord; // error: invalid-redeclaration
void main() {}

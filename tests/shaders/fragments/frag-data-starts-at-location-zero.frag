#version 140
void main() { gl_FragData[1] = vec4(1.0); }
// check: Decorate *(gl_FragData) Location 0

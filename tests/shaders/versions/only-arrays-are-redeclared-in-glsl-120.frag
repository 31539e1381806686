#version 120
// flags: none
varying vec4 gl_TexCoord[2];
varying vec4 gl_Color; // error: needs-version
void main() {}

#version 310 es
in highp vec4 gl_FragCoord; // error: needs-version-or-extension
void main() {}

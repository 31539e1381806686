#version 300 es
// flags: none
out highp float gl_FragDepth; // error: needs-version-or-extension
void main() {}

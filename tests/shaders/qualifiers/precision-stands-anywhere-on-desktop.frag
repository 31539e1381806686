#version 330
// flags: none
highp in vec2 uv;
mediump uniform float scale;
void darken(lowp inout vec3 color) {}
in flat int id; // error: needs-version-or-extension
void main() {}

#version 460
// flags: -V -R --aml --amb
uniform vec3 tint;
uniform sampler2D map;
layout(row_major) uniform mat2 turn;
uniform float gain;
out vec4 color;
void main() { color = texture(map, turn * tint.xy) * gain; }
// check: MemberName *(gl_DefaultUniformBlock) 2 "gain"
// check: (map) Binding 1
// check: (gl_DefaultUniformBlock) 0 Offset 0
// check: (gl_DefaultUniformBlock) 1 RowMajor
// check: (gl_DefaultUniformBlock) 1 Offset 16
// check: (gl_DefaultUniformBlock) 2 Offset 48

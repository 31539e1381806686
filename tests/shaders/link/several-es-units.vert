#version 300 es
// flags: -l es-unit.vert.glsl
// error@none: several-es-units
void helper() {}

#version 450
// flags: -l es-unit.vert.glsl
// error@none: mixed-profiles
void helper() {}

#version 450
// flags: -V units-overlap.vert.glsl
// error@2: locations-collide
// error@3: offsets-collide
layout(location = 0, xfb_offset = 0) out vec4 first;
void main() {}

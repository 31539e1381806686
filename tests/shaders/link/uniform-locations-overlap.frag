#version 450
// flags: -G --aml -uasked:4
struct Light { vec3 direction; float power; };
layout(location = 0) uniform Light light;
layout(location = 1) uniform float within; // error: locations-collide
layout(location = 4) uniform float named;
uniform float asked; // error: locations-collide
void main() {}

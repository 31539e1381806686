#version 450
// flags: none
struct Material { sampler2D albedo; };
uniform Material plain;
layout(binding = 0) uniform Material bound; // error: qualifier-not-allowed
layout(binding = 0, location = 1) uniform atomic_uint hits; // error: qualifier-not-allowed
layout(offset = 4) uniform atomic_uint; // warning: layout-without-effect
void main() {}

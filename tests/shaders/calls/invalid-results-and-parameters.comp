#version 460
#extension GL_EXT_ray_query : require
// flags: -V --target-env vulkan1.2
invariant float steady(); // error: qualifier-not-allowed
coherent float fresh(); // error: qualifier-not-allowed
layout(local_size_x = 2) void work(); // error: qualifier-not-allowed
void count(atomic_uint counter); // error: not-in-language
void choose(out accelerationStructureEXT scene); // error: qualifier-not-allowed
void shade(layout(r32f) float value); // error: qualifier-not-allowed
void main() {}

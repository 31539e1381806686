#version 450
// flags: none
layout(binding = 0, offset = 0) uniform atomic_uint hits[2];
layout(binding = 0, offset = 4) uniform atomic_uint misses; // error: counter-overlap
void main() {}

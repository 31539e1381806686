#version 450
layout(binding = 0) uniform samplerShadow comparer;
void main() {}
// flags: -V -gV
// check: String "@sampler"

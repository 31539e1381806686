#version 450
// flags: -V --ssb 10 --stb 20 --scsb 30 --sib 40 --sub 50 --sub 70 1 --sbb frag 60 --sbb vert 90 --amb
layout(binding = 1) uniform sampler smoothing;
layout(binding = 1) uniform texture2D picture;
layout(binding = 1) uniform sampler2D combined;
layout(binding = 1, r32f) uniform image2D target;
layout(binding = 0) uniform Near { float a; } near;
layout(binding = 1, set = 1) uniform Far { float b; } far;
layout(binding = 1) buffer Data { float c; } data;
uniform Unbound { float d; } unbound;
void main() { data.c = unbound.d; }
// check: (data) Binding 61
// check: (unbound) Binding 51
// check: (smoothing) Binding 11
// check: (picture) Binding 21
// check: (combined) Binding 31
// check: (target) Binding 41
// check: (near) Binding 50
// check: (far) Binding 71

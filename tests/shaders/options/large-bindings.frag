#version 450
// flags: -V --relax-set-binding-limits --scsb 1
layout(set = 100, binding = 99999) uniform sampler2D picture;
void main() {}
// check: (picture) Binding 100000
// check: (picture) DescriptorSet 100

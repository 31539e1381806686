#version 460
// flags: -V --target-env vulkan1.2
layout(constant_id = 0) const int base = 1;
layout(constant_id = 1) const int next = base + 1; // warning: constant-id-without-effect
void main() {}
// check-not: SpecId 1

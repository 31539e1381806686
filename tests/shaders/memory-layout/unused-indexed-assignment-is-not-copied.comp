#version 450
// flags: -V --target-env vulkan1.2
layout(binding = 0) buffer B { uint a[2][4]; int i; };
void main() { (a[0] = a[1])[i]; }
// check: Store
// check-not: CopyLogical

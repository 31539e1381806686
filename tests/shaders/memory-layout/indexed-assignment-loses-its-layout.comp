#version 450
// flags: -V --target-env vulkan1.2
layout(binding = 0) buffer B { uint a[4], b[4]; int i; uint r; };
void main() { r = (a = b)[i]; }
// check: Store
// check: CopyLogical
// check: Store *(indexable)

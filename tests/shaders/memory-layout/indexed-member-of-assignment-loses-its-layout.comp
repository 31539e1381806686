#version 450
// flags: -V --target-env vulkan1.2
struct S { float f; vec2 v[3]; };
layout(binding = 0) buffer B { S a, b; int i; float r; };
void main() { r = (a = b).v[i].y; }
// check: Store
// check: CopyLogical
// check: Store *(indexable)
// check: AccessChain *(indexable)

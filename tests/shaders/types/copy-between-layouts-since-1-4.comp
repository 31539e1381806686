#version 450
// flags: -V --target-env vulkan1.2
struct S { float x; int y; };
layout(binding = 0) buffer Data { S stored; };
void main() { S copy = stored; }
// check: 8(S) CopyLogical
// check-not: CompositeExtract

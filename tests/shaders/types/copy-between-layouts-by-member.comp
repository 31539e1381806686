#version 450
struct S { float x; int y; };
layout(binding = 0) buffer Data { S stored; };
void main() { S copy = stored; }
// check: (float) CompositeExtract
// check: Store
// check: (int) CompositeExtract
// check: Store
// check-not: CopyLogical

#version 450
layout(binding = 0, r32i) uniform iimage2D counts;
void main() { imageAtomicMin(counts, ivec2(0), 1); }
// check: TypePointer Image
// check: ImageTexelPointer 9(counts)
// check: AtomicSMin

#version 450
shared ivec2 counts;
int which;
void main() { atomicAdd(counts.yx[which], 1); }
// check: VectorExtractDynamic
// check: AtomicIAdd
// check-not: swizzleTemp

#version 450
layout(constant_id = 0) const int which = 1;
const ivec2 pair = ivec2(which);
void main() { int chosen = int(pair.yxy[which]); }
// check: SpecConstantOp 79
// check: VectorExtractDynamic

#version 450
layout(constant_id = 0) const int which = 1;
const ivec2 sizes = ivec2(4, 8);
void main() { int padded = sizes[which] + 1; }
// check: VectorExtractDynamic
// check: IAdd
// check-not: SpecConstantOp

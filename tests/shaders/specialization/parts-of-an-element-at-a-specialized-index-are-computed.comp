#version 460
layout(constant_id = 0) const uint k = 1u;
const ivec4 numbers[] = ivec4[](ivec4(1), ivec4(2));
const bvec4 flags[] = bvec4[](bvec4(true), bvec4(false));
void main() {
    ivec2 pair = ivec2(numbers[k].zz);
    int first = int(ivec4(numbers[k]).x);
    ivec2 counts = ivec2(flags[k].y, k);
}
// check: VectorShuffle
// check: CompositeExtract
// check: Select
// check-not: SpecConstantOp 79
// check-not: SpecConstantOp 81
// check-not: SpecConstantOp 169

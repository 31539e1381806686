#version 460
layout(constant_id = 0) const uint k = 1u;
const bvec3 c = bvec3(1);
void main() { if (true || true && c[k]) {} }
// check: SpecConstantOp 168

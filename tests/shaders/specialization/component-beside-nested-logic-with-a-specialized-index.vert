#version 460
layout(constant_id = 0) const uint i = 1u;
layout(constant_id = 1) const bool b = false;
const bvec4 k = bvec4(b);
void main() { k.z && (true || k[i]); }
// check: SpecConstantOp 81 * 2

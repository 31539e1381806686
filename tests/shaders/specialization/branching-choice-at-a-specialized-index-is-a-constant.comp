#version 450
layout(constant_id = 0) const int k = 1;
const bvec2 options = bvec2(true, false);
void main() { const mat2 unused = options[k] ? mat2(1.0) : mat2(2.0); }
// check-not: unused
// check-not: BranchConditional

#version 450
layout(constant_id = 0) const bool a = true;
layout(constant_id = 1) const bool b = true;
void main() { if (a || (a && b)) return; }
// check: SpecConstantOp 168
// check: SpecConstantOp 167
// check: Phi

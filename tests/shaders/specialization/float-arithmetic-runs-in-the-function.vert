#version 450
layout(constant_id = 0) const float F = 1.0;
void main() { float x = F * 2.0; }
// check: Label
// check: FMul 9(F)
// check-not: SpecConstantOp

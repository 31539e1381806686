#version 450
struct Range { float low, high; };
layout(constant_id = 0) const bool wide = false;
const bvec2 flags = bvec2(wide);
void main() { Range range = flags.y ? Range(0.0, 8.0) : Range(0.0, 1.0); }
// check: CompositeExtract
// check-not: SpecConstantOp

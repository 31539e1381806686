#version 450
// flags: -V --target-env vulkan1.2
struct Range { float low, high; };
layout(constant_id = 0) const bool wide = false;
void main() { bool same = Range(0.0, 1.0) == (wide ? Range(0.0, 8.0) : Range(0.0, 1.0)); }
// check: FOrdEqual
// check-not: SpecConstantOp 180

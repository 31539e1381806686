#version 460
#extension GL_EXT_spec_constant_composites : require
layout(constant_id = 0) const float F = 2.0;
const mat2 m = mat2(F, 0, 0, F);
const float a[2] = float[](F, 1.0);
void main() {}
// check: SpecConstantComposite
// check-not: CompositeConstruct

#version 450
#extension GL_EXT_spec_constant_composites : enable
layout(constant_id = 0) const bool k = false;
bool g[] = {k};
void main() {}
// check: SpecConstantComposite
// check-not: CompositeConstruct

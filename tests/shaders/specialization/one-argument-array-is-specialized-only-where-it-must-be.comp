#version 450
#extension GL_EXT_spec_constant_composites : require
layout(constant_id = 0) const int size = 1;
const int sizes[] = int[](size);
void main() { int copy[] = int[](size); }
// check: (sizes): * SpecConstantComposite
// check: CompositeConstruct

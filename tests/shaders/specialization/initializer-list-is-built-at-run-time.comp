#version 450
layout(constant_id = 0) const int width = 1;
void main() { ivec2 size = {width, 1}; }
// check: CompositeConstruct
// check-not: SpecConstantComposite

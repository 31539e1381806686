#version 450
layout(constant_id = 0) const int width = 1;
const ivec2 size = {width, 1};
void main() {}
// check: SpecConstantComposite

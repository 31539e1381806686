#version 450
layout(local_size_x = 16, local_size_x_id = 3) in;
// check: Decorate 7 SpecId 3
// check: BuiltIn WorkgroupSize
// check: 7: 6(int) SpecConstant 16
// check: SpecConstantComposite 7 8 8
void main() {}

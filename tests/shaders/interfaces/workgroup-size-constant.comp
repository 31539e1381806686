#version 450
layout(local_size_x = 8, local_size_y = 4) in;
// check: ExecutionMode 4 LocalSize 8 4 1
// check: Decorate 11 BuiltIn WorkgroupSize
// check: 11: 7(ivec3) ConstantComposite 8 9 10
void main() {}

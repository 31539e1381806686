#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(9);
struct Pair {
    spirv_decorate(0) float first;
    spirv_type(id = 28, float, spirv_id 3) rest;
};
spirv_storage_class(6) Pair pair;
void main() {}
// check: EarlyFragmentTests
// check: MemberDecorate *(Pair) 0 RelaxedPrecision
// check: Constant 3
// check: TypeArray
// check: (pair): * Variable Private

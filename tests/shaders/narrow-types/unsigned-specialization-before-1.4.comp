#version 460
#extension GL_ARB_gpu_shader_int64 : require
layout(constant_id = 0) const uint N = 48u;
const uint64_t wide = uint64_t(N);
void main() {}
// check: SpecConstantOp 114
// check: Constant 4294967295 0
// check: SpecConstantOp 199

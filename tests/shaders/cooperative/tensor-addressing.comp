#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_matrix_decode_vector : require
#extension GL_EXT_buffer_reference : require
layout(binding = 0) buffer Data { float values[]; };
layout(buffer_reference) buffer Packed { float value; };
float one(const in Packed p, const in uint block[2], const in uint within[2]) { return p.value; }
vec2 two(const in Packed p, const in uint block[2], const in uint within[2]) { return vec2(p.value); }
void main() {
    coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA> m;
    tensorLayoutNV<2> t = setTensorLayoutDimensionNV(createTensorLayoutNV(2), 64, 64);
    coopMatLoadTensorNV(m, values, 0, t, createTensorViewNV(2, false, 1, 0), one, two);
    coopMatStoreTensorNV(m, values, 0, sliceTensorLayoutNV(t, 0, 16, 0, 16));
}
// check: Capability CooperativeMatrixBlockLoadsNV
// check: Capability CooperativeMatrixDecodeVectorNV
// check: TensorLayoutSetDimensionNV
// check: CreateTensorViewNV
// check: CooperativeMatrixLoadTensorNV * TensorView DecodeFunc DecodeVectorFunc
// check: TensorLayoutSliceNV
// check: CooperativeMatrixStoreTensorNV

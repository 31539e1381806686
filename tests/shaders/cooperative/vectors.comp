#version 460
// flags: -V --target-env vulkan1.1
#extension GL_NV_cooperative_vector : require
layout(binding = 0) buffer Data { uint weights[]; };
void main() {
    coopvecNV<int, 8> v, w;
    coopVecLoadNV(v, weights, 0);
    coopVecMatMulNV(w, v, gl_ComponentTypeSignedInt8NV, weights, 64, gl_ComponentTypeSignedInt8NV,
                    8, 8, gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 16);
    coopVecStoreNV(w, weights, 0);
    coopVecReduceSumAccumulateNV(coopvecNV<float, 8>(1.0), weights, 32);
}
// check: Capability CooperativeVectorTrainingNV
// check: CooperativeVectorLoadNV
// check: CooperativeVectorMatrixMulNV * BSignedComponentsKHR ResultSignedComponentsKHR
// check: CooperativeVectorStoreNV
// check: CooperativeVectorReduceSumAccumulateNV

#version 460
// flags: -V --target-env vulkan1.1
#extension GL_NV_cooperative_vector : require
layout(binding = 0) buffer Data { uint weights[]; };
void main() {
    coopvecNV<float, 8> v;
    coopvecNV<int, 8> w;
    float local[8];
    coopVecLoadNV(v, local, 0); // error: invalid-builtin-call
    coopVecOuterProductAccumulateNV(v, w, weights, 0, 32, 0, 0); // error: invalid-builtin-call
}

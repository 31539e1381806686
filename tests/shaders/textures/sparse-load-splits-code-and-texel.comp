#version 450
// flags: --target-env vulkan1.1
#extension GL_ARB_sparse_texture2 : enable
#extension GL_KHR_memory_scope_semantics : enable
#pragma use_vulkan_memory_model
layout(binding = 0, r32f) volatile coherent uniform image2D picture;
void main() {
    vec4 texel;
    int code = sparseImageLoadARB(picture, ivec2(0), texel);
}
// check: 23: 22(ResType) ImageSparseRead 13 16 MakeTexelVisibleKHR NonPrivateTexelKHR VolatileTexelKHR
// check: 24: 17(fvec4) CompositeExtract 23 1
// check: Store 19(texel) 24
// check: 25: 6(int) CompositeExtract 23 0
// check: Store 8(code) 25

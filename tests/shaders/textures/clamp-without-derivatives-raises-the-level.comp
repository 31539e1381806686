#version 450
#extension GL_ARB_sparse_texture_clamp : enable
layout(binding = 0) uniform sampler2D picture;
void main() {
    vec4 texel = textureClampARB(picture, vec2(0.5), 2.0, 3.0);
}
// check: 40(FMax)
// check: ImageSampleExplicitLod 14 17 Lod 20
// check-not: Lod MinLod

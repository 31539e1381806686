#version 450
#extension GL_ARB_sparse_texture2 : enable
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform textureBuffer texels;
layout(binding = 2) uniform texture2DMS samples;
void main() {
    vec4 texel = texelFetch(texels, 0);
    sparseTextureGatherARB(picture, vec2(0), texel, 0);
    sparseTextureGatherARB(picture, vec2(0), texel, 0, 0.5); // error: needs-extension
    textureSize(texels); // error: needs-extension
    textureSamples(samples); // error: needs-extension
}

#version 450
layout(binding = 0) uniform sampler2D image;
vec2 uv;
void main() {
    texture(image, uv, 1.0);
    textureLodOffset(image, uv, 1.0, ivec2(1));
    textureGrad(image, uv, uv, uv);
    textureProj(image, uv.xyy);
}
// check: TypeImage 6(float) 2D sampled format:Unknown
// check: ImageSampleImplicitLod * Bias
// check: ImageSampleExplicitLod * Lod ConstOffset
// check: ImageSampleExplicitLod * Grad
// check: ImageSampleProjImplicitLod

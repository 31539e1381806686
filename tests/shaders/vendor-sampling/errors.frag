#version 460
#extension GL_NV_shader_texture_footprint : require
#extension GL_QCOM_image_processing3 : require
layout(binding = 0) uniform sampler2D picture;
void main() {
    gl_TextureFootprint3DNV footprint;
    textureFootprintNV(picture, vec2(0.5), 1, false, footprint); // error: invalid-builtin-call
    textureGatherDQCOM(picture, vec2(0.5), 4); // error: invalid-builtin-call
}

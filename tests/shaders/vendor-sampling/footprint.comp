#version 460
#extension GL_NV_shader_texture_footprint : require
layout(binding = 0) uniform sampler2D picture;
void main() {
    gl_TextureFootprint2DNV footprint;
    bool is_single = textureFootprintNV(picture, vec2(0.5), 1, false, footprint);
}
// check: Capability ImageFootprintNV
// check: (ResType) ImageSampleFootprintNV * Lod
// check: CompositeExtract * 5
// check: CompositeExtract * 0

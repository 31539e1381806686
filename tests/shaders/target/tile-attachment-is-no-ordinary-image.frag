#version 460
// flags: --target-env vulkan1.3
#extension GL_QCOM_tile_shading : require
layout(binding = 0, rgba8, tile_attachmentQCOM) uniform writeonly image2D tile;
void clear(writeonly image2D image) {}
void main() {
    imageSize(tile); // error: invalid-for-vulkan
    clear(tile); // error: invalid-for-spirv
}

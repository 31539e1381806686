#version 460
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 4, shading_rate_zQCOM = 3) in;
layout(binding = 0, tile_attachmentQCOM, rgba8) uniform image2D tile;
void main() {}
// check: TileShadingRateQCOM 4 1 3
// check: Variable TileAttachmentQCOM
// check-not: LocalSize

#version 460
#extension GL_QCOM_tile_shading : require
#extension GL_NV_mesh_shader : require
layout(binding = 0, tile_attachmentQCOM) uniform sampler2D color;
layout(binding = 1, tile_attachmentQCOM) uniform sampler3D volume; // error: qualifier-not-allowed
layout(location = 0) perviewNV in float depth; // error: qualifier-not-allowed
void main() {}

#version 460
#extension GL_EXT_opacity_micromap_ray_query_mode : require
// flags: -V --target-env vulkan1.2
const bool gl_EnableOpacityMicromapEXT = true;
void main() {}
// check: ExecutionModeId
// check: ConstantTrue

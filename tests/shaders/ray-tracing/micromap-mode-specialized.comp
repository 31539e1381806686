#version 460
#extension GL_EXT_opacity_micromap_ray_query_mode : require
// flags: -V --target-env vulkan1.2
layout(constant_id = 7) gl_EnableOpacityMicromapEXT;
void main() {}
// check: ExecutionModeId
// check: SpecId 7
// check: SpecConstantFalse

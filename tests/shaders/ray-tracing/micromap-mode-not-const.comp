#version 460
#extension GL_EXT_opacity_micromap_ray_query_mode : require
// flags: -V --target-env vulkan1.2
bool gl_EnableOpacityMicromapEXT = true; // error: invalid-redeclaration
void main() {}

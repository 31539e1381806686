#version 460
#extension GL_EXT_ray_tracing : require
// flags: -V --target-env vulkan1.2
layout(location = 0) hitAttributeEXT vec2 weights; // error: qualifier-not-allowed
void main() {}

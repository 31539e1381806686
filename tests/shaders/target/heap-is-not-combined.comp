#version 460
// flags: --target-env vulkan1.3 --auto-sampled-textures
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_samplerless_texture_functions : require
layout(descriptor_heap) uniform texture2D textures[]; // error: invalid-for-vulkan
void main() { textureSize(textures[0], 0); }

#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) uniform texture2D textures[2];
void take(texture2D pair[2]) {}
void main() { take(textures); } // error: heap-aggregate-argument

#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap, r32f) uniform image2DRect layers[];
void main() { imageLoad(layers[1], ivec2(0)); } // error: invalid-for-vulkan

#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
layout(binding = 0) buffer Result { uint count; vec4 color; };
layout(descriptor_heap, rgba8) readonly uniform image2D frames[];
void main() { color = imageLoad(frames[1], ivec2(0)); }
// check: "frames_heap"
// check: (frames_heap) 0 NonWritable

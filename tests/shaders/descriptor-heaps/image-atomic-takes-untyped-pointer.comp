#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap, r32ui) uniform uimage2D counters[];
void main() { imageAtomicAdd(counters[3], ivec2(0), 1u); }
// check: UntypedImageTexelPointerEXT
// check: AtomicIAdd

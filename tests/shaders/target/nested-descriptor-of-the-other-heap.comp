#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_structured_descriptor_heap : require
struct Material { texture2D albedo; };
samplerheap Samplers { Material materials[2]; } samplers; // error: invalid-heap-type
void main() {}

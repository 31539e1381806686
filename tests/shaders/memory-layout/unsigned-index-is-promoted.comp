#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_shader_64bit_indexing : require
#pragma promote_uint32_indices
layout(binding = 0) buffer Data { uint index; float values[]; };
void main() { values[4000000000u] = values[index]; }
// check: Constant 4000000000 0
// check: UConvert

#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_shader_64bit_indexing : require
layout(binding = 0) buffer Data { float values[]; };
void main() { values[3000000000u] = 0; }
// check: (int64_t) Constant 3000000000 0

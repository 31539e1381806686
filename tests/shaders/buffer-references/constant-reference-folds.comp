#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference, buffer_reference_align = 8) buffer Triple { int values[3]; };
shared int bytes[int(uint64_t(Triple(0ul) + 1))];
void main() { Triple(64ul).values[0] = bytes[0]; }
// check: Constant 64 0
// check: Constant 16
// check: Bitcast

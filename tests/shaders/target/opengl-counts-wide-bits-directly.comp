#version 460
// flags: -G
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() { uint64_t value; bitCount(value); }
// check: (int64_t) BitCount

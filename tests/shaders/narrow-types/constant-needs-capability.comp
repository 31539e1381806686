#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : require
const int16_t k = 1s;
void main() { 2.0hf; }
// check: Capability Float16
// check: Capability Int16

#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : require
float a[256];
uint8_t i;
void main() { a[i] = 1.0; }
// check: 7(int) UConvert
// check: AccessChain

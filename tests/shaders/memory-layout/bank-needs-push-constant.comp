#version 460
// flags: -V --target-env vulkan1.2
#extension GL_NV_push_constant_bank : require
layout(binding = 0, bank = 2) uniform Settings { uint value; }; // error: qualifier-not-allowed
void main() {}

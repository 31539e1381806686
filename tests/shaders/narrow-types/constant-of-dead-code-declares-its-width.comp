#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(binding = 0) buffer Data { int16_t count; };
void main() { for (;; count++) return; }
// check: Capability Int16

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) in int16_t a[2];
layout(location = 0) out int16_t b[2];
void main() { b = a; }
// check: Capability Int16

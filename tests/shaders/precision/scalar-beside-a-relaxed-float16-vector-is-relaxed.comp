#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
mediump uint bits;
void main() { 1.0hf + unpackFloat2x16(bits); }
// check: Decorate 15 RelaxedPrecision
// check: 15: * FAdd

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(constant_id = 0) const int16_t narrow = 7s;
void main() { mediump int wide = narrow; }
// check: Decorate 11 RelaxedPrecision
// check: 11: * SpecConstantOp 114

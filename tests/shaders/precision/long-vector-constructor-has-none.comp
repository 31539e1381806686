#version 450
#extension GL_EXT_long_vector : require
mediump ivec3 part;
void main() { vector<float, 6>(part, part); }
// check: Decorate 10 RelaxedPrecision
// check: 13: * ConvertSToF
// check-not: Decorate 13 RelaxedPrecision

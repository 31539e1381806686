#version 450
#extension GL_EXT_long_vector : require
mediump vector<uint, 5> a, b, carry;
void main() { a = uaddCarry(a, b, carry); }
// check: (tempReturn) RelaxedPrecision
// check: (tempReturn): * Variable Private

#version 460
#extension GL_NV_explicit_typecast : require
struct S { float x; };
void main() { (S)1.0; } // error: invalid-constructor

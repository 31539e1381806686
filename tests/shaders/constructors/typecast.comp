#version 460
#extension GL_NV_explicit_typecast : require
float f;
ivec2 v;
void main() { v = (ivec2)-f + (ivec2(1) << 3); }
// check: FNegate
// check: ConvertFToS
// check: CompositeConstruct
// check: IAdd

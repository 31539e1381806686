#version 450
struct S { float x; };
layout(binding = 0, std140) uniform A { S a; };
layout(binding = 1, std140) uniform B { S b; };
layout(binding = 2, std430) buffer C { S c; };
S plain;
// check: 7(S): TypeStruct 6(float)
// check: (A): TypeStruct 7(S)
// check: (B): TypeStruct 7(S)
// check: (C): TypeStruct 14(S)
// check: TypePointer Private 18(S)
void main() {}

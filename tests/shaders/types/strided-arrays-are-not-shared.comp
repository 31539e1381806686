#version 450
layout(binding = 0) buffer Data { float a[2], b[2]; };
float c[2], d[2];
// check: (Data): TypeStruct 9 10
// check: 15: TypePointer Private 14
// check: (c): 15(ptr) Variable
// check: (d): 15(ptr) Variable
void main() {}

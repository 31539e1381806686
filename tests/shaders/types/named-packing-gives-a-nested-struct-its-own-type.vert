#version 450
struct Flat { vec2 a; };
struct Nested { float a[2]; };
layout(binding = 0) uniform ByDefault { Flat a; Nested b; };
layout(binding = 1, std140) uniform Named { Flat c; Nested d; };
// check: (ByDefault): TypeStruct 8(Flat) 12(Nested)
// check: (Named): TypeStruct 8(Flat) 17(Nested)
void main() {}

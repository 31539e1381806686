#version 450
struct Nested { mat2 a; };
layout(push_constant) uniform Pushed { Nested a; };
layout(binding = 0, std430) buffer Named { Nested b; };
layout(binding = 1) buffer ByDefault { Nested c; };
// check: (Pushed): TypeStruct 9(Nested)
// check: (Named): TypeStruct 9(Nested)
// check: (ByDefault): TypeStruct 16(Nested)
void main() {}

#version 450
layout(constant_id = 1) const int a = 1;
layout(constant_id = 1) const int b = 2; // error: duplicate-constant-id
layout(constant_id = 2) const ivec2 c = ivec2(1); // error: qualifier-not-allowed
void main() {}

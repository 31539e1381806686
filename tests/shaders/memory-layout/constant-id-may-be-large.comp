#version 450
layout(constant_id = 2147483647) const int last = 1;
void main() {}
// check: SpecId 2147483647

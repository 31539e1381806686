#version 450
layout(constant_id = 100000) const int N = 1;
// check: SpecId 100000
void main() {}

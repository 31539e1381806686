#version 450
layout(constant_id = 0) const uint N = 4;
shared float items[N];
// check: TypeArray 8(float) 7(N)
void main() {}

#version 450
float a[4], y;
int i;
void main() { a[i] += y; }
// check: 15: 12(int) Load 14(i)
// check: AccessChain 11(a) 15
// check: FAdd
// check: AccessChain 11(a) 15

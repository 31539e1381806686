#version 450
int x;
void main() { int x = x; }
// check: 11: 6(int) Load 10(x)
// check: Store 8(x) 11

#version 450
float a[4], y;
int i;
void main() { a[i] = y; }
// check: Load *(i)
// check: Load *(y)
// check: AccessChain *(a)
// check: Store

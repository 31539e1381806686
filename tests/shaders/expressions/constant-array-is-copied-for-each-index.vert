#version 450
const float table[2] = {1.0, 2.0};
int i;
void main() { float x = table[i] + table[i]; }
// check: Store 20(indexable) 14
// check: AccessChain 20(indexable)
// check: Store 24(indexable) 14
// check: AccessChain 24(indexable)

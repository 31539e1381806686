#version 450
int bits;
void main() { precise int exact = ~bits; }
// check: Not
// check-not: NoContraction

#version 320 es
highp int bits;
void main() { ivec2(1, findMSB(bits)); }
// check: CompositeConstruct
// check-not: RelaxedPrecision

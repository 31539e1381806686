#version 450
vec4 v;
int i;
void main() { float x = (-v)[i]; }
// check: VectorExtractDynamic
// check-not: indexable

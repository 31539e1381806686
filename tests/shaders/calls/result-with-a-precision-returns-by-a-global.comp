#version 450
precise highp int f(out int p) { p = 1; return 2; }
void main() { float x; f(x); }
// check: (tempReturn): * Variable Private

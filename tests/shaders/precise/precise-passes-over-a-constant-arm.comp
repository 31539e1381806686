#version 460
struct S { float m; };
S g;
bool k;
precise float f() { return (k ? g : S(1.0)).m; }
void main() { g.m--; }
// check: NoContraction

#version 450
bool c;
vec2 p, q;
void main() { p = c ? p : q; }
// check: (bvec2) CompositeConstruct
// check: (fvec2) Select
// check-not: Branch

#version 450
float p, q;
void main() { p = true ? p : q; }
// check: ConstantTrue
// check: Select

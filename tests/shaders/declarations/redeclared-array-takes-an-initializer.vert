#version 450
float weights[];
float first() { return weights[0]; }
float weights[] = {1.0, 2.0, 3.0};
void main() { gl_PointSize = first() * weights.length(); }
// check: Constant 3
// check: TypeArray
// check: Store *(weights)

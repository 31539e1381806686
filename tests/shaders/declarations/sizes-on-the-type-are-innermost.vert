#version 450
float[2] grid[3];
// check: 8: 7(int) Constant 2
// check: 9: TypeArray 6(float) 8
// check: 10: 7(int) Constant 3
// check: TypeArray 9 10
void main() {}

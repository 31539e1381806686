#version 450
const lowp mat2 scale = mat2(0.5);
void main() { transpose(matrixCompMult(scale, scale)); }
// check: RelaxedPrecision
// check: Transpose

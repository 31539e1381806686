#version 450
void main() {
    mat2 a, b;
    matrixCompMult(a, b);
}
// check: 16: 7(fvec2) FMul 14 15
// check: 19: 7(fvec2) FMul 17 18
// check: CompositeConstruct 16 19

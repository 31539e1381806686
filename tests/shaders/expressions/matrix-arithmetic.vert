#version 450
mat2 m;
vec2 v;
void main() {
    v = m * v;
    v = v * m;
    m = m * m * 2.0;
    m = -m;
}
// check: MatrixTimesVector
// check: VectorTimesMatrix
// check: MatrixTimesMatrix
// check: MatrixTimesScalar
// check: (fvec2) FNegate
// check: (fvec2) FNegate
// check: CompositeConstruct

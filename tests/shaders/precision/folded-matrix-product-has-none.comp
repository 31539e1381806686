#version 450
const mediump vec2 unit = vec2(1.0);
void main() {
    bool on;
    abs(mat2(2.0) * unit + vec2(on));
}
// check: 18: * FAdd
// check-not: Decorate 18 RelaxedPrecision

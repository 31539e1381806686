#version 450
float pick(bool wanted, float value) {
    float chosen = wanted
        ? 1.0 : 2.0;
    chosen = dot(vec2(value),
                 vec2(chosen)
                 );
    chosen = determinant(mat2(1, 2,
                              3, 4));
    return
        chosen;
}
void main() { pick(true, 1.0); }
// flags: -V -g
// check: Line 1 4 0
// check: Select
// check: Line 1 7 0
// check: Dot
// check: Line 1 9 0
// check: (Determinant)
// check: Line 1 10 0
// check: Load
// check-not: Line 1 11 0

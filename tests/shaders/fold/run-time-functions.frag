#version 450
// These stay calls even when their arguments are constant.
void main() {
    float a = determinant(mat2(2)); // check: (Determinant)
    mat2 b = transpose(mat2(2));    // check: Transpose
    int c = bitCount(7);            // check: BitCount
    float d = fma(1.0, 2.0, 3.0);   // check: (Fma)
    int e = mix(1, 2, true);        // check: Select
}

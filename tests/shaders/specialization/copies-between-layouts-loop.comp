#version 450
layout(constant_id = 0) const int N = 2;
const int TWICE = 2 * N;
layout(binding = 0) buffer Data { float rows[TWICE][3]; float left[N], right[N]; };
void scale(inout float values[TWICE][3]) { values[TWICE - 1][0] *= 2.0; }
float head(float values[N]) { return values[0]; }
void main() {
    scale(rows);
    // check: ULessThan *(TWICE)
    // check: FunctionCall *(scale(
    // check: ULessThan *(TWICE)
    left[0] = head(left[1] > 0.0 ? left : right);
    // check: ULessThan *(N)
    // check: ULessThan *(N)
    // check: FunctionCall *(head(
}

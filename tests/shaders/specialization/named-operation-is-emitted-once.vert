#version 450
layout(constant_id = 0) const int N = 4;
const int M = N + 1;
void main() {
    int a = M, b = M;
}
// check: Store 8(a) 11(M)
// check: Store 12(b) 11(M)

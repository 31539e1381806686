#version 450
layout(constant_id = 7) const int N = 4;
void main() {
    int a = N + 1, b = N + 1;
}
// check: Decorate 9(N) SpecId 7
// check: 9(N): 6(int) SpecConstant 4
// check: 11: 6(int) SpecConstantOp 128 9(N) 10
// check: 13: 6(int) SpecConstantOp 128 9(N) 10

#version 450
void main() {
    int a = 1 + 2 * 3 << 1 | 1;
    int b = 20 - 6 - 3;
    int c = false ? 1 : true ? 2 : 3;
    int d = 12 & 7 ^ 1;
}
// check: Constant 15
// check: Constant 11
// check: Constant 2
// check: Constant 5

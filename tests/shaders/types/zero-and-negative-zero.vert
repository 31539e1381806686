#version 450
void main() {
    float a = 0.0, b = -0.0;
}
// check: Constant 0
// check: Constant 2147483648

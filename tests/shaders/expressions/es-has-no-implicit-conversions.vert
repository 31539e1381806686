#version 310 es
void main() {
    float f = 1; // error: cannot-convert
    uint u = 1u + 1; // error: invalid-operands
}

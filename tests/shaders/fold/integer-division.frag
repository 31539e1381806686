#version 460
// Dividing by zero gives the largest value, and the remainder is the dividend.
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
    int v0 = -1 / 0; // check: Constant 2147483647
    int v1 = 7 % 0; // check: Constant 7
    int v2 = -7 % 3; // check: Constant 4294967295
    int v3 = (-2147483647 - 1) / -1; // check: Constant 2147483648
    uint v4 = 1u / 0u; // check: Constant 4294967295
    int16_t v5 = 1s / 0s; // check: Constant 32767
    int64_t v6 = 1l / 0l; // check: Constant 4294967295 2147483647
}

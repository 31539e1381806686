#version 460
// float16_t drops the bits that it has no room for.
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
    float16_t v0 = 0.7hf; // check: Constant 14745
    float16_t v1 = float16_t(65520.0); // check: Constant 31743
    float16_t v2 = float16_t(65536.0); // check: Constant 31744
    float16_t v3 = float16_t(1.1e-7); // check: Constant 1
}

#version 460
// Conversions out of range give what x86-64 does.
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
    int v0 = int(3e10); // check: Constant 2147483648
    uint v1 = uint(-1.0); // check: Constant 4294967295
    uint v2 = uint(3e10); // check: Constant 4230196224
    uint v3 = uint(1e20); // check: Constant 0
    uint64_t v4 = uint64_t(1e19); // check: Constant 2313682944 2328306436
    int16_t v5 = int16_t(70000.0); // check: Constant 4464
}

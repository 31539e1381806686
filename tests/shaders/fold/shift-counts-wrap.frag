#version 460
// A count wraps at the width, or at 32 for narrower types.
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
    int v0 = 1 << 33; // check: Constant 2
    int v1 = -8 >> 33; // check: Constant 4294967292
    int v2 = 1 << 40l; // check: Constant 256
    uint v3 = 0x80000000u >> 33; // check: Constant 1073741824
    int64_t v4 = 1l << 65; // check: Constant 2 0
    int16_t v5 = 1s << 17; // check: Constant 0
}

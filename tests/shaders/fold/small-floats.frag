#version 460
// The 8-bit and 16-bit formats truncate too.
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_float_e4m3 : require
void main() {
    bfloat16_t v0 = bfloat16_t(1.99999); // check: Constant 16383
    floate5m2_t v1 = floate5m2_t(0.7); // check: Constant 57
    floate4m3_t v2 = floate4m3_t(300.0); // check: Constant 121
}

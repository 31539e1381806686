#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
void main() {
    int8_t small;
    bitCount(small);
    findMSB(small);
    bfloat16_t weight;
    dot(weight, weight);
}
// check: (int) UConvert
// check: (int) BitCount
// check: (int) SConvert
// check: (int) ExtInst 1(GLSL.std.450) 74(FindSMsb)
// check: (float) FMul

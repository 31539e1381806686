#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int64_t value; };
void main() {
    value = findMSB(value);
    value = bitCount(value);
}
// check: (int64_t) ShiftRightArithmetic
// check: (int64_t) BitwiseXor
// check: (int) ExtInst 1(GLSL.std.450) 75(FindUMsb)
// check: (int) ExtInst 1(GLSL.std.450) 75(FindUMsb)
// check: (int) BitwiseOr
// check: 42(SMax)
// check: (int) BitCount
// check: (int) BitCount
// check: (int) IAdd

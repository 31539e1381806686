#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
float x;
void main() {
    for (;;) {}
    x = float(uint8_t(x)) + float(int16_t(x)) + float(float16_t(x));
}
// check: Capability Float16
// check: Capability Int16
// check: Capability Int8
// check-not: ConvertFToU

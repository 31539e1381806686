#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_ue8m0 : require
bfloat16_t b;
floate4m3_t e;
floatue8m0_t scale;
float f;
void main() {
    f = b;
    b = e;
    f + b; // error: invalid-operands
    f = scale; // error: cannot-convert
    bool(b); // error: invalid-constructor
    floate2m1_t(f); // error: invalid-constructor
    saturatedConvertEXT(b, f); // error: invalid-saturation
    saturatedConvertEXT(e, e); // error: invalid-saturation
    saturatedConvertEXT(e, vec2(f)); // error: invalid-saturation
}

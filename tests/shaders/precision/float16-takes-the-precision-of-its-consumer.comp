#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
void main() {
    float16_t narrow;
    mediump float wide = narrow;
}
// check: Name 11 "narrow"
// check: Decorate 11(narrow) RelaxedPrecision
// check: Decorate 12 RelaxedPrecision

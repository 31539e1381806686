#version 450
// glslang gets all three wrong.
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
    int a = int(abs(-5l));          // check: Constant 5
    int b = int(abs(-3s));          // check: Constant 3
    int c = int(sign(int8_t(-3)));  // check: Constant 4294967295
}

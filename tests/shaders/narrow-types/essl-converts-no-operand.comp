#version 320 es
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
    float assigned = 2u;
    assigned + 2u; // error: invalid-operands
}

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(push_constant) uniform B { float16_t m; };
void f(const float16_t a) {}
void main() {
    for (;;) {}
    f(m);
}
// check: Capability Float16

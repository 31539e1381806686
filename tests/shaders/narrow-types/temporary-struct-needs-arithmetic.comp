#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
struct S { float16_t m; };
layout(binding = 0) buffer B { S s; };
void f(S a) {}
void main() {
    for (;;) {}
    f(s);
}
// check: Capability Float16

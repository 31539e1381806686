#version 450
struct S { float a; ivec2 b[3]; };
layout(binding = 0) uniform sampler2DArrayShadow shadows;
void f(S s, mat3x2 m, uint u[2], sampler2DArrayShadow t, bvec3 b, double d) {}
void main() {
    S s;
    f(s, mat3x2(1.0), uint[](1, 2), shadows, bvec3(true), 1.0);
}
// check: "f(struct-S-f1-vi2[3]1;mf32;u1[2];sAS21;vb3;d1;"

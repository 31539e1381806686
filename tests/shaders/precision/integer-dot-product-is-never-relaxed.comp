#version 450
#extension GL_EXT_integer_dot_product : enable
void main() {
    mediump ivec2 a;
    dotEXT(a, a);
}
// check: Decorate 9(a) RelaxedPrecision
// check: 12: 6(int) SDot* 10 11
// check-not: Decorate 12 RelaxedPrecision

#version 460
// Products and constructors of matrices.
void main() {
    float v0 = (mat2x3(1, 2, 3, 4, 5, 6) * mat2(1, 2, 3, 4))[1].z; // check: Constant 1107558400
    float v1 = (vec2(1, 2) * mat2(1, 2, 3, 4)).y; // check: Constant 1093664768
    float v2 = (mat2(1, 2, 3, 4) * vec2(1, 2)).y; // check: Constant 1092616192
    float v3 = mat3(mat2(5))[2].z; // check: Constant 1065353216
    float v4 = mat4x2(2.0)[3].y; // check: Constant 0
    float v5 = mat2(mat3(1, 2, 3, 4, 5, 6, 7, 8, 9))[1].x; // check: Constant 1082130432
}

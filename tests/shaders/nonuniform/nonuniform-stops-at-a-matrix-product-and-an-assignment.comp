#version 450
#extension GL_EXT_nonuniform_qualifier : require
void main() {
    nonuniformEXT mat2 m;
    nonuniformEXT float x;
    m * m;
    (x += 1.0) - 2.0;
}
// check: Decorate 12 *NonUniform
// check: Decorate 18 *NonUniform
// check: 13: * MatrixTimesMatrix
// check: 18: * FAdd
// check: 20: * FSub
// check-not: Decorate 13 *NonUniform
// check-not: Decorate 20 *NonUniform

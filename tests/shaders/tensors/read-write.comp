#version 460
#extension GL_ARM_tensors : require
layout(binding = 0) uniform tensorARM<int, 2> t;
void main() {
    int run[4];
    tensorReadARM(t, uint[](0, tensorSizeARM(t, 1)), run, gl_TensorOperandsOutOfBoundsValueARM, -1);
    tensorWriteARM(t, uint[](1, 2), run[0], gl_TensorOperandsNonTemporalARM);
}
// check: TensorQuerySizeARM
// check: TensorReadARM
// check: Store *(run)
// check: TensorWriteARM

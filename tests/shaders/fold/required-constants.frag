#version 450
// Where a constant is required, every pure function folds. glslang rejects this shader.
const int SIZE = bitCount(0xFFu) + findMSB(1024) + int(determinant(mat2(4, 1, 2, 5)));
const uint PACKED = packUnorm4x8(vec4(1, 0, 0.5, 0));
void main() {
    int size = SIZE;      // check: Constant 36
    uint color = PACKED;  // check: Constant 8388863
}

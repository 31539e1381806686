#version 450
layout(binding = 0, std430) buffer Data {
    float a;
    float b[2];
    layout(row_major) mat2x3 c;
    dvec3 d;
};
// check: ArrayStride 4
// check: (Data) BufferBlock
// check: (Data) 1 Offset 4
// check: (Data) 2 RowMajor
// check: (Data) 2 MatrixStride 8
// check: (Data) 2 Offset 16
// check: (Data) 3 Offset 64
void main() {}

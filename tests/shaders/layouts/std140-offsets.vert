#version 450
layout(binding = 0, std140) uniform Data {
    float a;
    vec3 b;
    float c;
    float d[2];
    mat2 e;
};
// check: ArrayStride 16
// check: (Data) 1 Offset 16
// check: (Data) 2 Offset 28
// check: (Data) 3 Offset 32
// check: (Data) 4 ColMajor
// check: (Data) 4 MatrixStride 16
// check: (Data) 4 Offset 64
void main() {}

#version 450
layout(constant_id = 0) const int COUNT = 2;
void take(float values[COUNT]) {}
void main() {
    float a[COUNT], b[COUNT];
    a = b; // error: not-a-whole-value
    float c[COUNT] = a; // error: not-a-whole-value
    a[0] = b[0];
    take(a);
}

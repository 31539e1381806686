#version 450
layout(constant_id = 0) const int N = 2;
void main() {
    float a[N + 1], b[N + 1];
    a = b; // error: cannot-convert
}

#version 450
layout(constant_id = 0) const int N = 2;
void take(float values[N + 1]) {}
void main() {
    float a[N + 1];
    take(a); // error: no-matching-overload
}

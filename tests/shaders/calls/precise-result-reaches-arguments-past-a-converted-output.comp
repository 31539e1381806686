#version 450
float a, b;
precise float f(float x, out int count) { count = 1; return x; }
void main() {
    float count;
    f(a * b, count);
}
// check: NoContraction

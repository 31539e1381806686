#version 450
void f(float a, int b) {}
void f(int a, float b) {}
void main() {
    f(1, 1); // error: ambiguous-call
}

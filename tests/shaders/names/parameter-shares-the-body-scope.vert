#version 450
void f(int n) {
    int n; // error: redefinition
    { int n; }
}
void main() {}

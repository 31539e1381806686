#version 450
void f(float x) {}
void f(double x) {}
void g(double x) {}
void g(int x) {}
void main() {
    f(1);
    g(1.0);
}
// check: FunctionCall *(f(f1;)
// check: FunctionCall *(g(d1;)

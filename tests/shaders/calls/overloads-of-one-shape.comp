#version 450
// Overloads are found by the shapes of their parameters, whatever their scalars.
struct A { float x; };
struct B { float x; };
float f(A a, double b) { return 1.0; }
float f(B a, double b) { return 2.0; }
float f(float a[2], double b) { return 3.0; }
float f(float a[3], double b) { return 4.0; }
float f(dvec2 a, double b) { return 5.0; }
void main() {
    float three[3];
    f(B(0.0), 1);
    f(three, 1);
    f(ivec2(1), 1.0);
}
// check: FunctionCall *(f(struct-B-f11;d1;)
// check: FunctionCall *(f(f1[3];d1;)
// check: FunctionCall *(f(vd2;d1;)

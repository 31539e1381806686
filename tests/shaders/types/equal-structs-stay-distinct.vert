#version 450
struct A { float x; } a;
struct B { float x; } b;
// check: 7(A): TypeStruct 6(float)
// check: 10(B): TypeStruct 6(float)
void main() {}

#version 450
void a(uniform float x); // error: qualifier-not-allowed
void b(out sampler2D s); // error: qualifier-not-allowed
float c();
int c(); // error: invalid-redeclaration
void d(void x); // error: void-declaration
void main() {}

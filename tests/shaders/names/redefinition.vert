#version 450
float a; // note: earlier-declaration
int a; // error: redefinition
void f() {}
void f() {} // error: redefinition
struct Pair { int x; int x; }; // error: repeated-member
struct Padded { int pad, pad; }; // warning: hidden-member
void main() {}

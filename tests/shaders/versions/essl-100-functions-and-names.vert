#version 100
// flags: none
struct Samples { float values[2]; };
Samples collect(); // error: needs-version-or-extension
void light();
void light(); // error: invalid-redeclaration
int packed; // error: reserved-name
void main() {}

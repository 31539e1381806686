#version 450
float weights[];
float third() { return weights[2]; }
float weights[2]; // error: invalid-redeclaration
void main() {}

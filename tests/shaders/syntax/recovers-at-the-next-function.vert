#version 450
float first(float a float b) { return a; } // error: syntax-error
float second() { return true; } // error: cannot-convert
void main() {}

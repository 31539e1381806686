#version 450
// flags: -V --no-link
void main() {} // error: entry-point-in-library
int count = 1; // error: initializer-in-library

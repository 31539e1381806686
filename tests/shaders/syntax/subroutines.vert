#version 450
// flags: none
subroutine float shade(float x); // error: subroutines-unsupported
void main() {}

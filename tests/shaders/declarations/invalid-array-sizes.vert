#version 450
int count = 2;
float none[0]; // error: array-size-out-of-range
float negative[-1]; // error: array-size-out-of-range
float variable[count]; // error: not-constant-integer
float fraction[1.5]; // error: not-constant-integer
void f(float items[]); // error: array-size-required
void main() {}

#version 450
layout(location = 0) flat in int n;
layout(location = 0) precise out float result;
float square(float x) { return x * x; }
void main() { result = square(float(n * n)); }
// check-not: NoContraction

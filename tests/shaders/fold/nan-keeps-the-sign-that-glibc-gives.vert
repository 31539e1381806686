#version 450
layout(location = 0) out float o;
void main() { o = pow(pow(-0.1, 0.5), 1.0); }
// check: Constant 2143289344

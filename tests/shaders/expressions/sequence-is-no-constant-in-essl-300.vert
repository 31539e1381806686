#version 300 es
// flags: none
const float scale = (1.0, 2.0); // error: initializer-not-constant
void main() {}

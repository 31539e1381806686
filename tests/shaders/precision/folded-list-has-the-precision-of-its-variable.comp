#version 450
mediump vec2 column;
void main() { mat2 m = {column, {1.0, 1.0}}; }
// check: 23: * CompositeConstruct 21 22
// check-not: Decorate 23 RelaxedPrecision

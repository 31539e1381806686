#version 450
layout(location = 0) out float color;
mediump float half_of();
void main() { color = half_of(); }
float half_of() { return 0.5; }
// check: Decorate 12 RelaxedPrecision
// check: 12: * FunctionCall 8(half_of()
// check-not: Decorate 8(half_of() RelaxedPrecision
// check: Store
// check: 8(half_of(): * Function
// check: Variable Function
// check: ReturnValue

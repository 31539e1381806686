#version 460
// flags: -V --invert-y
layout(location = 0) out vec4 copy;
void main() { copy = gl_Position = vec4(1.0); }
// check: 19: * ConstantComposite
// check: FNegate
// check: Store *(copy) 19

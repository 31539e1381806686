#version 460
// flags: -V -R --aml --amb
layout(packed) uniform Loose { float wide[2]; };
layout(shared) buffer Tight { float narrow[2]; };
void main() { narrow[0] = wide[0]; }
// check: ArrayStride 4
// check: ArrayStride 16

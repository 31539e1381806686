#version 450
// flags: -V -gVS
#line 1
void main() {                                                          { gl_PointSize = 1; } }
// check-not: Constant 87
// check-not: Constant 88
// check: (DebugLexicalBlock)

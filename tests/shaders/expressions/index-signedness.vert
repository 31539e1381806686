#version 450
struct Pair { float a; vec2 b; } pair;
void main() { pair.b.y = 0.0; }
// check: 11: TypeInt 32 1
// check: 12: 11(int) Constant 1
// check: 14: TypeInt 32 0
// check: 15: 14(int) Constant 1
// check: AccessChain 10(pair) 12 15

#version 450
struct Pair { float a; int b[2]; };
int i;
void main() { Pair pair = {i, {i, 2}}; }
// check: ConvertSToF
// check: CompositeConstruct
// check: (Pair) CompositeConstruct

#version 450
bool c;
float p;
void main() { p = c ? -p : p; }
// check: 14: * Variable Function
// check: BranchConditional
// check: FNegate
// check: Store 14
// check: Store 14
// check: Load 14
// check-not: Phi

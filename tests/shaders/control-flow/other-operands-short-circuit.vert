#version 450
bool a;
float x;
void main() { a = a || x + 1.0 > 2.0; }
// check: 10: 6(bool) LogicalNot 9
// check: BranchConditional 10 11 12
// check: FOrdGreaterThan
// check: Phi 9 5 20 11

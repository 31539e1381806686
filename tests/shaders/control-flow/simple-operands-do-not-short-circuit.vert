#version 450
bool a, b;
void main() {
    a = a && b;
    a = a || !b;
    a = false && b;
}
// check: LogicalAnd
// check: LogicalNot
// check: LogicalOr
// check: LogicalAnd
// check-not: Phi

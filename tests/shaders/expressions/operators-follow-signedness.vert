#version 450
int i;
uint u;
void main() {
    i = i / i % i >> i;
    u = u / u % u >> u;
    bool b = i < i ^^ u < u;
}
// check: SDiv
// check: SMod
// check: ShiftRightArithmetic
// check: UDiv
// check: UMod
// check: ShiftRightLogical
// check: SLessThan
// check: ULessThan
// check: LogicalNotEqual

#version 450
int n;
void main() {
    switch (n) {
    case 1:
    case -2: n = 0;
    default: break;
    }
}
// check: SelectionMerge 12 None
// check: Switch 9 11
// check: case 1: 10
// check: case 4294967294: 10
// check: 10: Label
// check: Store 8(n)
// check: Branch 11

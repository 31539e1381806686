#version 450
void main() {
    int n;
    if (false) n = 1;
    else n = 2;
}
// check: 7: 6(bool) ConstantFalse
// check: SelectionMerge 9 None
// check: BranchConditional 7 8 14
// check: 8: Label
// check: 14: Label
// check: 9: Label

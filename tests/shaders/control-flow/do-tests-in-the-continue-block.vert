#version 450
bool again;
void main() {
    do {} while (again);
}
// check: LoopMerge 8 9 None
// check: 7: Label
// check: 9: Label
// check: BranchConditional 13 6 8

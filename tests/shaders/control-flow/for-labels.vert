#version 450
void main() {
    for (int i = 0; i < 4; i++) {}
}
// check: 10: Label
// check: LoopMerge 12 13 None
// check: 14: Label
// check: BranchConditional 18 11 12
// check: 11: Label
// check: 13: Label
// check: IAdd
// check: Branch 10
// check: 12: Label

#version 450
int n;
void main() {
    for (;; n++) break;
}
// check: LoopMerge 8 9 None
// check: 9: Label
// check: Branch 6
// check-not: IAdd

#version 450
// flags: -V -O
layout(binding = 0) buffer B { int data[]; };
void main() {
    for (int i = 0; i < data[0]; i++) {
        switch (1) {
        default:
            if (data[i] == 1) break;
            data[1] = i;
            continue;
        }
        data[2] = i;
    }
}
// check: IEqual
// check: SelectionMerge
// check: BranchConditional
// check-not: Switch

#version 450
void main() {
    readonly int count = 0;
    ++count;
}
// check: IAdd
// check: Store

#version 450
void main() {
    writeonly int sink = 1;
    readonly int source = 2;
}
// check: Store
// check-not: NonReadable
// check-not: NonWritable

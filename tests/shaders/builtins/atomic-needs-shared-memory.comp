#version 450
void main() {
    uint count = 0u;
    atomicAdd(count, 1u); // error: invalid-builtin-call
}

#version 450
void main() {
    float sizes[memoryBarrier()]; // error: not-constant-integer
}

#version 450
void main() {
    barrier();
    memoryBarrier();
}
// check: 7: 6(int) Constant 2
// check: 8: 6(int) Constant 264
// check: 10: 6(int) Constant 3400
// check: ControlBarrier 7 7 8
// check: MemoryBarrier 9 10

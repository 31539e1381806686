#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(local_size_x = 4) in;
shared int cell[2];
void main() {
    cell[0] = 21;
    cell[1] = 5;
    int before = cell[0] * 2;
    barrier();
    n = before + cell[0];
}
// check: Constant 42
// check: ControlBarrier
// check: Load
// check: IAdd

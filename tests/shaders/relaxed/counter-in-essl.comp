#version 310 es
// flags: -V -R --aml --amb
layout(local_size_x = 1) in;
layout(binding = 0) uniform atomic_uint left;
void main() { atomicCounterDecrement(left); }
// check: (int) Constant 4294967295
// check: AtomicIAdd
// check: ISub

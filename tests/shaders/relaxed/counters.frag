#version 460
// flags: -V -R
layout(binding = 3, offset = 8) uniform atomic_uint made;
layout(binding = 3) uniform atomic_uint left;
void main()
{
    atomicCounterIncrement(made);
    atomicCounterDecrement(left);
    atomicCounterSubtract(made, atomicCounter(left));
    memoryBarrierAtomicCounter();
}
// check: (gl_AtomicCounterBlock_3) BufferBlock
// check: (gl_AtomicCounterBlock_3) 0 Offset 8
// check: (gl_AtomicCounterBlock_3) 1 Offset 12
// check: Binding 3
// check: Constant 4294967295
// check: Constant 72
// check: AtomicIAdd
// check: AtomicIAdd
// check: ISub
// check: Load
// check: AtomicISub
// check-not: AtomicStorage

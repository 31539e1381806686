#version 450
// flags: -G
layout(binding = 0) uniform atomic_uint counter;
void main() { atomicCounterDecrement(counter); }
// check: Capability AtomicStorage
// check: Variable AtomicCounter
// check: AtomicIDecrement
// check: ISub

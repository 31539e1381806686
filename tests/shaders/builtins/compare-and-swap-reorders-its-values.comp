#version 450
shared uint lock;
void main() { atomicCompSwap(lock, 5u, 7u); }
// check: 9: 6(int) Constant 5
// check: 10: 6(int) Constant 7
// check: AtomicCompareExchange 8(lock) 11 12 12 10 9

#version 450
struct Pair { int low, high; };
layout(binding = 0) buffer Data { int counter; };
shared int tally;
int global;
void take(int first, int second) {}
void update(inout int first, int second) {}
int set(out int value) { value = 3; return 0; }
int inner() { return global = 4; }
int outer() { return inner(); }
int wait() { barrier(); return 0; }
void main() {
    int local;
    take(local, local++);
    // check: Load *(local)
    // check: Store *(param)
    // check: IAdd
    // check: FunctionCall *(take(
    update(local, set(local));
    // check: Load *(local)
    // check: FunctionCall *(set(
    // check: FunctionCall *(update(
    // check: Store *(local)
    take(global, 1 + outer());
    // check: Load *(global)
    // check: FunctionCall *(outer(
    // check: FunctionCall *(take(
    take(counter, atomicAdd(counter, 1));
    // check: Store *(param)
    // check: AtomicIAdd
    // check: Store *(param)
    // check: FunctionCall *(take(
    take(tally, wait());
    // check: Load *(tally)
    // check: FunctionCall *(wait(
    // check: FunctionCall *(take(
    Pair pairs[2];
    take((0, pairs[1]).low, pairs[local].low *= 2);
    // check: Store *(param)
    // check: IMul
    // check: Store *(param)
    // check: FunctionCall *(take(
    ivec3 vector;
    take(vector.zy.y, vector.y -= 2);
    // check: Store *(param)
    // check: ISub
    // check: Store *(param)
    // check: FunctionCall *(take(
}

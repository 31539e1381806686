#version 450
struct Pair { int low, high; };
layout(binding = 0) buffer Data { int counter, other; };
int kept, changed;
void take(int first, int second) {}
int change() { int own = 1; own++; return changed = own; }
void main() {
    take(kept, change());
    // check: FunctionCall *(change(
    // check: Load *(kept)
    // check: FunctionCall *(take(
    take(counter, atomicAdd(other, 1));
    // check: AtomicIAdd
    // check: Load
    // check: FunctionCall *(take(
    Pair pairs[2];
    take(pairs[0].low, pairs[1].low++ + (pairs[0].high *= 2));
    // check: IMul
    // check: Load
    // check: FunctionCall *(take(
    ivec3 vector;
    take(vector.x, vector.y -= 2);
    // check: ISub
    // check: Load
    // check: FunctionCall *(take(
}

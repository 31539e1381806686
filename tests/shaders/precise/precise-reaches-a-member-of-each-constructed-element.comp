#version 450
struct Pair { float used, unused; };
Pair first, second;
float x;
void main() {
    second.used = x * 2.0;
    Pair both[2] = Pair[](first, second);
    precise float result = both[1].used;
}
// check: NoContraction

#version 450
layout(location = 0) in float x;
layout(location = 0) precise out float result;
struct Pair { float used, unused; };
void main() {
    Pair pair = Pair(x, x * x);
    Pair copy = pair;
    copy.unused = x + x;
    result = copy.used;
}
// check-not: NoContraction

#version 450
// 64 constants, each nine levels above the one that it hides.
#define TIMES4(x) x x x x
#define DEEP(x) -(-(-(-(-(-(-(-(x))))))))
layout(constant_id = 0) const int n = 1;
#define LINK { const int n = DEEP(n);
void main() {
    TIMES4(TIMES4(TIMES4(LINK))) // error: specialization-depth-limit

#version 450
#define TIMES_4(x) x x x x
float deep TIMES_4(TIMES_4(TIMES_4(TIMES_4([1])))); // error: type-depth-limit
void main() {}

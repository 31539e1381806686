#version 450
#define TIMES_16(x) x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x
#define INTS_64 TIMES_16(int), TIMES_16(int), TIMES_16(int), TIMES_16(int)
void wide(INTS_64, INTS_64, INTS_64, INTS_64); // error: parameter-limit
void main() {}

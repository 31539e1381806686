#version 450
const int rising[16] = int[](0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
const int other[16] = int[](0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 777);
layout(binding = 0) buffer Data { int at; };
void main() { at = rising[at] + other[at] + rising[at + 1]; }
// check: Constant 15
// check: Constant 777

#version 450
// flags: -V -g
layout(constant_id = 0) const int count = 2;
float first[count];
float second[count];
void main() { vec2 pair = vec2(0, second[0]); }
// check: Line 1 5 0
// check-not: Line 1 4 0

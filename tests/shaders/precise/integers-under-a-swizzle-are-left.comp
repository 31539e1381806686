#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
void main() { precise uint exact = (uvec4(a) * 3u).x; }
// check: IMul
// check-not: NoContraction

#version 450
// flags: -V --nan-clamp
layout(location = 0) out float value;
void main() { value = clamp(max(min(value, 1.0), 2.0), 3.0, float(min(int(value), 4))); }
// check: (NMin)
// check: (NMax)
// check: (SMin)
// check: (NClamp)

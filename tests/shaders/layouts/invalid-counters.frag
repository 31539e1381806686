#version 450
// flags: none
uniform atomic_uint unbound; // error: counter-without-binding
layout(binding = 0, offset = 2) uniform atomic_uint odd; // error: misaligned-offset
void main() {}

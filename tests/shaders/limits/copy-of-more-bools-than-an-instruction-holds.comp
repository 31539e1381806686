#version 450
layout(binding = 0) buffer Data { bool stored[65533]; };
void main() { bool copy[65533] = stored; }
// error@none: instruction-size-limit

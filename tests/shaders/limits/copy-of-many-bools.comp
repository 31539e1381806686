#version 450
layout(binding = 0) buffer Data { bool from[100000000], to[100000000]; };
void main() { to = from; }
// error@none: id-limit

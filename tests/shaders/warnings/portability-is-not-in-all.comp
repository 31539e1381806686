#version 450
// flags: -V -Wall
layout(local_size_x = 1024) in;
layout(binding = 0) uniform Weights { float weights[4]; };
void main() {}

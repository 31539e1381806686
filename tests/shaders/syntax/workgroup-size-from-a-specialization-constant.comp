#version 450
// note@none: size-by-specialization
layout(constant_id = 3) const uint WIDTH = 64;
layout(local_size_x = WIDTH) in; // error: not-constant-integer
void main() {}

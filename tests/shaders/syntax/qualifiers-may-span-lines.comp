#version 450
layout(local_size_x = 8) in
layout(local_size_y = 4);
// check: LocalSize 8 4 1
void main() {}

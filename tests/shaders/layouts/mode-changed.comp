#version 450
layout(local_size_x = 8) in;
layout(local_size_x = 8) in;
layout(local_size_x = 16) in; // error: mode-changed
void main() {}

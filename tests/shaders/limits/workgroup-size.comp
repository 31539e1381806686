#version 450
layout(local_size_z = 65) in; // error: exceeds-limit
void main() {}

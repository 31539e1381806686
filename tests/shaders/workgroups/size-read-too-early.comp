#version 450
shared float cells[gl_WorkGroupSize.x]; // error: workgroup-size-unknown
layout(local_size_x = 8) in;
void main() {}

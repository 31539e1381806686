#version 450
layout(local_size_x = 8) in // error: syntax-error
layout(binding = 0) buffer Data { uint count; };
void main() { count = gl_WorkGroupSize.x; }

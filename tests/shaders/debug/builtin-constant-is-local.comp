#version 450
layout(local_size_x_id = 0) in;
void main() { uvec3 size = gl_WorkGroupSize; }
// flags: -V -gV
// check: (DebugValue)
// check-not: (DebugGlobalVariable)

#version 450
// flags: -V --scsb 65530 --rsb 63
layout(set = 0, binding = 4) uniform sampler2D last;
layout(set = 0, binding = 5) uniform sampler2D beyond; // error: mapped-out-of-range
layout(binding = 0) uniform sampler2D withoutSet; // error: mapped-out-of-range
void main() {}

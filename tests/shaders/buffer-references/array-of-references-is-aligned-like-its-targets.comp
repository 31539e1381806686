#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 8) buffer Leaf { int value; };
layout(buffer_reference) buffer Branch { Leaf leaves[2]; };
layout(push_constant) uniform Push { Branch branch; };
void main() { Leaf copies[2] = branch.leaves; }
// check: Load * Aligned 8
// check-not: Aligned 16

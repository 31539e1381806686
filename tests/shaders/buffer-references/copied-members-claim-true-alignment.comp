#version 460
#extension GL_EXT_buffer_reference : require
struct Five { uint a, b, c, d, e; };
layout(buffer_reference) buffer List { Five items[]; };
layout(push_constant) uniform Push { List list; };
void main() { list.items[1] = Five(1, 2, 3, 4, 5); }
// check: Store * Aligned 4
// check-not: Aligned 16

#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 4) buffer Node { Node next; int value; };
layout(push_constant) uniform Push { Node head; };
void main() { head.next.value = 1; }
// check: Load * Aligned 8
// check: Store * Aligned 4

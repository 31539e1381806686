#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 8) buffer Node { Node next; };
layout(push_constant) uniform Roots { Node first; };
void main() { Node second = first.next; }
// check: MemoryModel PhysicalStorageBuffer64EXT GLSL450
// check: (second) DecorationAliasedPointerEXT
// check: TypeForwardPointer 6 PhysicalStorageBufferEXT
// check: Load * Aligned 8

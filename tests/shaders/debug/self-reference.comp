#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; };
layout(push_constant) uniform Root { Node first; };
void main() { first.next = first; }
// flags: -V -gV
// check: Extension "SPV_KHR_relaxed_extended_instruction"
// check: 29: 4 ExtInstWithForwardRefsKHR * 3 41
// check: 11(DebugTypeMember) 39 29
// check: 41: * 10(DebugTypeComposite)

#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; float weight; };
Node node;
void main() {
    precise float total = 0.0;
    for (int i = 0; i < 4; i++, node = node.next)
        total += node.weight;
}
// check: NoContraction

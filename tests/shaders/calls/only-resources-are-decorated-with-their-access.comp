#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { int value; };
layout(binding = 0) uniform sampler2D colors;
void take(writeonly int number, readonly Node node, readonly sampler2D source,
          const coherent int value) {}
void main() {
    Node node;
    take(1, node, colors, 2);
}
// check: FunctionCall
// check-not: NonReadable
// check-not: NonWritable
// check-not: Coherent

#version 450
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference) buffer Open {
    int values[]; // error: array-size-required
    int count;
};
layout(buffer_reference) buffer Node { int value; };
layout(buffer_reference) buffer Leaf { int value; };
void main() {
    Node node;
    Leaf leaf;
    node - node;
    node - leaf; // error: invalid-operands
}

#version 450
#extension GL_EXT_buffer_reference : require
struct Cell { uint count; };
layout(binding = 0) writeonly buffer Output { Cell results[]; };
layout(binding = 1) readonly buffer Input { Cell cells[]; };
layout(buffer_reference) readonly buffer Node { uint value; };
void main() {
    results[0].count = cells[0].count + results.length();
    uint last = results[0].count; // error: not-readable
    cells[0].count = 1u; // error: not-writable
    Node node;
    node.value = 1u; // error: readonly-written
}

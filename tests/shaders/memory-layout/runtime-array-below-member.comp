#version 450
#extension GL_EXT_buffer_reference : require
layout(binding = 0, std430) buffer Named {
    layout(offset = 64) uint total;
    layout(offset = 16) vec4 entries[]; // error: runtime-array-below-member
};
layout(buffer_reference) buffer Following {
    layout(offset = 64) uint high;
    layout(offset = 0) uint low;
    uint rest[]; // error: runtime-array-below-member
};
layout(binding = 1, std430) buffer Above {
    layout(offset = 4) uint second;
    layout(offset = 0) uint first;
    layout(offset = 8) uint others[];
};
void main() {}

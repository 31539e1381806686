#version 450
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(binding = 0, std140) uniform Table {
    layout(offset = 32) int above;
    layout(offset = 0) vec4 endless[]; // error: runtime-array-below-member
};
void main() { vec4 v = endless[above]; }

#version 450
layout(binding = 0, std140) uniform Table {
    layout(offset = 32) vec4 above;
    layout(offset = 0) vec4 grown[]; // error: grown-member-overlaps
};
void main() { vec4 v = grown[2]; }

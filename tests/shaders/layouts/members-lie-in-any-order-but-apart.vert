#version 450
layout(binding = 0, std140) uniform Reversed {
    layout(offset = 16) vec4 second;
    layout(offset = 0) vec4 first;
};
layout(binding = 1, std140) uniform Crowded {
    layout(offset = 16) float last;
    layout(offset = 0) vec4 head;
    float pushed; // error: offset-overlaps
    layout(offset = 4) float inside; // error: offset-overlaps
};
void main() {}

#version 450
layout(binding = 0, std430) buffer Histogram {
    float bins[];
    layout(offset = 8) float total; // error: implicit-size-overlaps-member
};
void main() { total = bins[2]; }

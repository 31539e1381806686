#version 450
// glslang leaves `total` inside the array.
layout(binding = 0, std430) buffer Histogram {
    vec2 bins[];
    float total;                     // check: 1 Offset 24
    layout(offset = 64) float placed; // check: 2 Offset 64
};
void main() { total = bins[2].x; }

#version 450
layout(constant_id = 0) const int N = 2;
layout(binding = 0, std430) buffer Data {
    float items[N * 2];
    layout(offset = 8) float inside; // error: offset-overlaps
};
void main() {}

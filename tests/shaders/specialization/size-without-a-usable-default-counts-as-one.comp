#version 450
layout(constant_id = 0) const int N = 0;
layout(binding = 0, std430) buffer Data {
    float empty[N * 2];
    float negative[N - 1];
    float undefined[8 / N];
    float last;
};
void main() { last = 1.0; }
// check: (Data) 3 Offset 12

#version 450
layout(binding = 0) buffer Data { float values[]; };
void main() {
    values[0x7fffffffu] = 1.0;
    values[0x80000000u] = 1.0; // error: index-out-of-range
}

#version 450
layout(binding = 0) buffer Data {
    layout(offset = 4) vec3 within;
    layout(offset = 28) vec2 across; // error: misaligned-offset
};
void main() {}

#version 450
layout(binding = 0) buffer Data {
    vec4 items[0x10000000];
    float beyond; // error: block-size-limit
};
void main() {}

#version 450
layout(binding = 0) uniform Scene {
    float time;
    layout(align = 32) float speed; // warning: qualifier-ignored
    layout(offset = 8) vec3 wind; // warning: offset-rounded
    float gust;
};
void main() {}
// check: 1 Offset 4
// check: 2 Offset 16
// check: 3 Offset 28

#version 450
// flags: none
layout(std140) uniform Scene {
    vec4 color;
    layout(offset = 8) float inside; // error: offset-decreases
    layout(offset = 36) vec2 odd; // error: misaligned-offset
    layout(align = 12) float third; // error: alignment-not-power-of-two
};
void main() {}

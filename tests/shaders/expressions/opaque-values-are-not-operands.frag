#version 450
layout(binding = 0) uniform sampler2D a, b;
void main() {
    bool same = a == b; // error: invalid-operands
    texture(gl_FrontFacing ? a : b, vec2(0.0)); // error: not-a-whole-value
}

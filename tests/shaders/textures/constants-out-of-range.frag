#version 450
layout(binding = 0) uniform sampler2D image;
void main() {
    textureOffset(image, vec2(0.0), ivec2(8, 0)); // error: invalid-builtin-call
    textureGather(image, vec2(0.0), 4); // error: invalid-builtin-call
}

#version 450
layout(binding = 0) uniform sampler2D image;
layout(location = 0) flat in ivec2 offset;
void main() {
    textureOffset(image, vec2(0.0), offset); // error: invalid-builtin-call
}

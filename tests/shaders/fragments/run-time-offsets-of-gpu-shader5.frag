#version 450
#extension GL_NV_gpu_shader5 : require
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) flat in ivec2 shift;
void main() {
    textureOffset(picture, vec2(0), shift);
    textureGradOffset(picture, vec2(0), vec2(0), vec2(0), shift); // error: invalid-builtin-call
}

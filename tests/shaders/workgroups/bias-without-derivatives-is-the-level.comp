#version 450
layout(binding = 0) uniform sampler2D picture;
void main() {
    texture(picture, vec2(0.5), 2.0);
}
// check: ImageSampleExplicitLod * Lod
// check-not: Bias

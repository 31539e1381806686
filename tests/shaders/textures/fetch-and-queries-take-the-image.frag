#version 450
layout(binding = 0) uniform sampler2DMS image;
void main() {
    texelFetch(image, textureSize(image), textureSamples(image));
}
// check: Capability ImageQuery
// check: 7 Image
// check: ImageQuerySize
// check: ImageQuerySamples
// check: ImageFetch * Sample

#version 450
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 at;
void main() {
    if (at.x > 0.0) return; else return;
    textureSize(picture, 0);
    dFdxFine(at);
    interpolateAtCentroid(at);
}
// check: Return
// check-not: Capability ImageQuery
// check-not: Capability DerivativeControl
// check-not: Capability InterpolationFunction

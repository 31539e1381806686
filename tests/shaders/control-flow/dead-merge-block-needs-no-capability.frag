#version 450
layout(location = 0) in vec2 at;
void main() {
    if (at.x > 0.0) return; else return;
    dFdxFine(at);
    interpolateAtCentroid(at);
}
// check: Return
// check-not: Capability DerivativeControl
// check-not: Capability InterpolationFunction

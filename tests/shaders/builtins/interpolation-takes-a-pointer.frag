#version 450
layout(location = 0) in vec2 uv;
void main() { interpolateAtSample(uv, 1); }
// check: Capability InterpolationFunction
// check: 77(InterpolateAtSample) 9(uv)

#version 450
layout(binding = 0) uniform sampler1D image;
void main() { texture(image, 1.0); }
// check: Capability Sampled1D
// check: 14: 6(float) Constant 0
// check: ImageSampleExplicitLod 11 12 Lod 14

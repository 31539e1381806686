#version 450
layout(binding = 0, rgba8) uniform writeonly image2D target;
void put(writeonly image2D image) { imageStore(image, ivec2(0), vec4(1)); }
void forward(writeonly image2D image) { put(image); }
void main() { forward(target); }
// check: format:Rgba8
// check-not: format:Unknown
// check-not: WithoutFormat

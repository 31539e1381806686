#version 450
layout(binding = 0) uniform sampler2D image;
ivec2 offset;
void main() { textureGatherOffset(image, vec2(0.0), offset, 2); }
// check: Capability ImageGatherExtended
// check: ImageGather * Offset
// check-not: ConstOffset

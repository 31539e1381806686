#version 450
layout(binding = 0) uniform texture2D image;
layout(binding = 1) uniform sampler nearest;
vec2 uv;
void main() { texture(sampler2D(image, nearest), gl_FrontFacing ? -uv : uv); }
// check: Id's are bound by 36
// check: 16: 15 SampledImage 10 14
// check: SelectionMerge
// check: 35: 15 SampledImage 10 14
// check: ImageSampleImplicitLod 35

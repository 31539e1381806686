#version 310 es
layout(binding = 0) uniform lowp sampler2D image;
layout(location = 0) in highp vec2 uv;
void main() { highp vec4 color = texture(image, uv); }
// check: Decorate 19 RelaxedPrecision
// check: 19: 7(fvec4) ImageSampleImplicitLod

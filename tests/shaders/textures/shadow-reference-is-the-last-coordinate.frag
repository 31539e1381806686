#version 450
layout(binding = 0) uniform sampler2DArrayShadow shadows;
vec4 p;
void main() { texture(shadows, p); }
// check: TypeImage 6(float) 2D depth array sampled
// check: 16: 6(float) CompositeExtract 15 3
// check: ImageSampleDrefImplicitLod 11 15 16

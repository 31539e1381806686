#version 450
layout(binding = 0) uniform texture2D depths;
layout(binding = 1) uniform samplerShadow comparing;
void main() { texture(sampler2DShadow(depths, comparing), vec3(0.5)); }
// check: 7: TypeImage 6(float) 2D depth sampled
// check: TypePointer UniformConstant 7

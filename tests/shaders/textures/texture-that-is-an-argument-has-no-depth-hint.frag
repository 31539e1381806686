#version 450
layout(binding = 0) uniform texture2D depths;
layout(binding = 1) uniform samplerShadow comparing;
void ignore(texture2D picture) {}
void main() {
    texture(sampler2DShadow(depths, comparing), vec3(0.5));
    ignore(depths);
}
// check: 7: TypeImage 6(float) 2D sampled
// check: 8: TypePointer UniformConstant 7
// check: (depths): 8(ptr) Variable UniformConstant

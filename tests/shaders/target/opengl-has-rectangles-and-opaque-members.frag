#version 460
// flags: -G
struct Material { sampler2DRect albedo; };
layout(location = 0) uniform Material material;
void main() { texture(material.albedo, vec2(0)); }
// check: Capability SampledRect

#version 450
layout(binding = 0) uniform texture2D t;
layout(binding = 1) uniform sampler s;
bool c;
vec2 a;
void f() { texture(sampler2D(t, s), c ? a + a : a); }
void main() { f(); textureLod(sampler2D(t, s), c ? a + a : a, 0.0); }
// check: 54: * SampledImage
// check: 55: * SampledImage

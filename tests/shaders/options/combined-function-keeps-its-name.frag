#version 450
// flags: -V --auto-sampled-textures
layout(binding = 0) uniform texture2D albedo;
layout(binding = 1) uniform sampler linear;
vec4 look(texture2D image, sampler method) { return texture(sampler2D(image, method), vec2(0)); }
void main() { look(albedo, linear); }
// check: "look(t21;p1;"

#version 450
// flags: -G
uniform sampler2D albedo;
layout(location = 0) out vec4 color;
void main() { color = texture(albedo, vec2(0.0)); }
// check: Decorate *(albedo) Binding 0

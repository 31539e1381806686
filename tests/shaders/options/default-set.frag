#version 450
// flags: -V --rsb frag 3 --rsb vert 4 --amb --bindings-per-resource-type
layout(location = 0) out vec4 color;
uniform sampler2D picture;
uniform Tint { vec4 value; } tint;
layout(set = 1, binding = 2) uniform sampler2D placed;
void main() { color = texture(picture, vec2(0)) * tint.value; }
// check: (picture) Binding 0
// check: (picture) DescriptorSet 3
// check: (tint) Binding 0
// check: (tint) DescriptorSet 3
// check: (placed) DescriptorSet 1

#version 450
// flags: -V --auto-sampled-textures
layout(binding = 0) uniform texture2D layers[2];
layout(binding = 1) uniform texture2D depths;
layout(binding = 2) uniform sampler filtering;
layout(location = 0) out vec4 color;
vec4 look(sampler how, texture2D what) { return texture(sampler2D(what, how), vec2(0)); }
void main() {
    color = look(filtering, layers[1]) * texture(sampler2DShadow(depths, filtering), vec3(0));
}
// check: 2D depth sampled
// check: ImageSampleDrefImplicitLod
// check: ImageSampleImplicitLod
// check-not: TypeSampler
// check-not: filtering

#version 450
// flags: -V descriptor-types-differ.vert.glsl
layout(binding = 0) uniform Constants { vec4 tint; };
layout(binding = 0) readonly buffer Values { vec4 value; }; // warning: descriptor-types-differ
layout(set = 1, binding = 0) uniform sampler2D otherSet;
layout(binding = 1) uniform texture2D picture;
layout(binding = 1) uniform sampler itsSampler;
layout(binding = 2) uniform sampler2D used;
layout(binding = 2, r32f) uniform image2D uncalled;
layout(binding = 3) uniform sampler2D otherStage; // warning: descriptor-types-differ
layout(location = 0) out vec4 color;
vec4 load() { return imageLoad(uncalled, ivec2(0)); }
void main() {
    color = tint + value + texture(otherSet, vec2(0)) + texture(used, vec2(0));
    color += texture(sampler2D(picture, itsSampler), vec2(0)) + texture(otherStage, vec2(0));
}

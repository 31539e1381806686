#version 450
// flags: -V -Wnonuniform-dropped
#extension GL_EXT_nonuniform_qualifier : require
layout(location = 0) flat in int i;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform texture2D textures[];
layout(binding = 1) uniform sampler samplers[];
void main() {
    color = texture(sampler2D(textures[nonuniformEXT(i)], samplers[0]), vec2(0)); // warning: nonuniform-dropped
    color += texture(sampler2D(textures[0], samplers[nonuniformEXT(i)]), vec2(0)); // warning: nonuniform-dropped
    color += texture(nonuniformEXT(sampler2D(textures[nonuniformEXT(i)], samplers[0])), vec2(0));
    color += texture(sampler2D(textures[1], samplers[0]), vec2(0));
}

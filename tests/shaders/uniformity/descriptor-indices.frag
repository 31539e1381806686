#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D map;
layout(push_constant) uniform Options { int taps; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
layout(binding = 1) uniform sampler2D maps[];
layout(binding = 2) uniform texture2D images[8];
layout(binding = 3) uniform sampler filtering;
layout(binding = 4) buffer Tints { vec4 tint[]; } tints[8];
vec4 fetch(int index) { return texture(maps[index], uv); } // warning: divergent-descriptor-index
void main() {
    color = fetch(material) + texture(maps[taps], uv) + texture(maps[nonuniformEXT(material) + 1], uv);
    color += texture(nonuniformEXT(sampler2D(images[material], filtering)), uv);
    color += texture(maps[subgroupBroadcastFirst(material)], uv) + tints[taps].tint[material];
    color += tints[material].tint[0]; // warning: divergent-descriptor-index
    if (material > 0) {
        int chosen = taps + 1;
        color += tints[chosen].tint[0];
    }
}

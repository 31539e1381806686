#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(binding = 0) uniform sampler2D map;
layout(push_constant) uniform Options { int taps; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
void main() {
    if (material > 0 || gl_FrontFacing)
        color = texture(map, uv);
    for (int i = 0; i < taps + material; i++)
        color += dFdx(color);
    if (subgroupAny(uv.x > 0.0))
        color += texture(map, uv);
}

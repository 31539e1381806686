#ifndef MATERIAL_GLSL
#define MATERIAL_GLSL

#extension GL_EXT_nonuniform_qualifier : require

const int NO_TEXTURE = -1;

struct Material {
    vec4 color;
    vec3 emission;
    float alphaCutoff;
    float metal, roughness, coat, heightScale;
    int colorMap, normalMap, surfaceMap, heightMap;
};

layout(set = 1, binding = 0, std430) readonly buffer Materials { Material materials[]; };
layout(set = 1, binding = 1) uniform sampler2D textures[];

vec4 sampleMap(int map, vec2 uv, vec4 fallback)
{
    return map == NO_TEXTURE ? fallback : texture(textures[nonuniformEXT(map)], uv);
}

#endif

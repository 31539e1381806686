#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/material.glsl"
#include "../include/math.glsl"

#define VARYING in
#include "../include/varyings.glsl"

layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outSurface;

void main()
{
    Material material = materials[varyings.material];
    vec4 color = material.color * sampleMap(material.colorMap, varyings.uv, vec4(1.0));
    if (color.a < material.alphaCutoff)
        discard;
    vec3 packed = sampleMap(material.surfaceMap, varyings.uv, vec4(1.0)).rgb;
    vec3 bump = sampleMap(material.normalMap, varyings.uv, vec4(0.5, 0.5, 1.0, 0.0)).xyz * 2.0 - 1.0;
    vec3 bitangent = cross(varyings.normal, varyings.tangent.xyz) * varyings.tangent.w;
    vec3 normal = mat3(varyings.tangent.xyz, bitangent, varyings.normal) * bump;
    outColor = vec4(color.rgb, packed.r);
    outSurface = vec4(encodeNormal(normal), material.metal * packed.b, material.roughness * packed.g);
}

#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

#include "payload.glsl"
#include "../include/material.glsl"

struct Vertex {
    vec3 position, normal;
    vec2 uv;
};

struct Mesh {
    uint64_t vertices, triangles;
    uint material;
};

layout(buffer_reference, scalar) readonly buffer Vertices { Vertex at[]; };
layout(buffer_reference, scalar) readonly buffer Triangles { uvec3 at[]; };
layout(set = 2, binding = 2, scalar) readonly buffer Meshes { Mesh meshes[]; };

layout(location = 0) rayPayloadInEXT Hit hit;
hitAttributeEXT vec2 barycentrics;

void main()
{
    Mesh mesh = meshes[gl_InstanceCustomIndexEXT];
    uvec3 corners = Triangles(mesh.triangles).at[gl_PrimitiveID];
    Vertices vertices = Vertices(mesh.vertices);
    Vertex a = vertices.at[corners.x], b = vertices.at[corners.y], c = vertices.at[corners.z];
    vec3 weights = vec3(1.0 - barycentrics.x - barycentrics.y, barycentrics);

    vec2 uv = mat3x2(a.uv, b.uv, c.uv) * weights;
    vec3 normal = normalize(vec3(mat3(a.normal, b.normal, c.normal) * weights * gl_WorldToObjectEXT));
    Material material = materials[mesh.material];
    hit = Hit(material.color.rgb * sampleMap(material.colorMap, uv, vec4(1.0)).rgb,
              material.emission, faceforward(normal, gl_WorldRayDirectionEXT, normal), gl_HitTEXT);
}

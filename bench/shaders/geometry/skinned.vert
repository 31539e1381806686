#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/frame.glsl"

#define VARYING out
#include "../include/varyings.glsl"

layout(constant_id = 0) const int MORPH_TARGETS = 4;

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inTangent;
layout(location = 3) in vec2 inUv;
layout(location = 4) in uvec4 inJoints;
layout(location = 5) in vec4 inWeights;

struct Morph {
    vec4 position, normal;
};

layout(set = 2, binding = 0, row_major) readonly buffer Skeleton { mat4x3 joints[]; };
layout(set = 2, binding = 1) readonly buffer Morphs { Morph morphs[]; };
layout(push_constant) uniform Draw {
    mat4 model;
    vec4 morphWeights[2];
    uint firstJoint;
    uint material;
} draw;

void main()
{
    vec3 position = inPosition, normal = inNormal;
    for (int i = 0; i < MORPH_TARGETS; ++i) {
        Morph morph = morphs[gl_VertexIndex * MORPH_TARGETS + i];
        float weight = draw.morphWeights[i / 4][i % 4];
        position += weight * morph.position.xyz;
        normal += weight * morph.normal.xyz;
    }
    uvec4 index = inJoints + draw.firstJoint;
    mat4x3 skin = inWeights.x * joints[index.x] + inWeights.y * joints[index.y] +
                  inWeights.z * joints[index.z] + inWeights.w * joints[index.w];
    mat4 transform = draw.model * mat4(skin);

    varyings.position = (transform * vec4(position, 1.0)).xyz;
    varyings.normal = normalize(transpose(inverse(mat3(transform))) * normal);
    varyings.tangent = vec4(normalize(mat3(transform) * inTangent.xyz), inTangent.w);
    varyings.uv = inUv;
    varyings.material = draw.material;
    gl_Position = frame.viewProjection * vec4(varyings.position, 1.0);
}

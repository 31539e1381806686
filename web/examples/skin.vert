#version 460

// Move "exposure" after "eye", and watch the padding under Reflection shrink.
layout(set = 0, binding = 0) uniform Camera {
    float exposure;
    vec3 eye;
    mat3 normalMatrix;
    mat4 viewProjection;
} camera;

// In a uniform block, each element of an array takes at least 16 bytes.
layout(set = 1, binding = 0) uniform Morph {
    float weights[3];
    vec2 uvOffset;
} morph;

layout(set = 1, binding = 1) readonly buffer Skeleton {
    mat4x3 joints[];
};

layout(push_constant) uniform Draw {
    uint firstJoint;
} draw;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in uvec4 jointIndices;
layout(location = 4) in vec4 jointWeights;
layout(location = 5) in vec3 morphTargets[3];

layout(location = 0) out vec3 viewNormal;
layout(location = 1) out vec3 toEye;
layout(location = 2) out vec2 surfaceUv;

void main()
{
    vec3 local = position;
    for (int i = 0; i < morphTargets.length(); i++)
        local += morph.weights[i] * morphTargets[i];

    mat4x3 skin = mat4x3(0.0);
    for (int i = 0; i < 4; i++)
        skin += jointWeights[i] * joints[draw.firstJoint + jointIndices[i]];

    vec3 world = skin * vec4(local, 1.0);
    viewNormal = camera.normalMatrix * (mat3(skin) * normal);
    toEye = camera.eye - world;
    surfaceUv = uv + morph.uvOffset;
    gl_Position = camera.viewProjection * vec4(world, 1.0);
}

#ifndef FRAME_GLSL
#define FRAME_GLSL

// Set 0 holds what is the same for every draw of a frame.
layout(set = 0, binding = 0, std140) uniform Frame {
    mat4 view;
    mat4 projection;
    mat4 viewProjection;
    mat4 inverseViewProjection;
    mat4 previousViewProjection;
    vec4 frustum[6];
    vec3 eye;
    float time;
    vec3 sunDirection;
    float timeStep;
    vec3 sunColor;
    uint index;
    vec2 resolution;
    float near, far;
} frame;

float linearDepth(float depth)
{
    return frame.near * frame.far / (frame.far - depth * (frame.far - frame.near));
}

vec3 positionAt(vec2 uv, float depth)
{
    vec4 position = frame.inverseViewProjection * vec4(uv * 2.0 - 1.0, depth, 1.0);
    return position.xyz / position.w;
}

vec3 project(mat4 transform, vec3 position)
{
    vec4 clip = transform * vec4(position, 1.0);
    return vec3(clip.xy / clip.w * 0.5 + 0.5, clip.z / clip.w);
}

bool isInFrustum(vec3 center, float radius)
{
    for (int i = 0; i < frame.frustum.length(); ++i) {
        if (dot(frame.frustum[i], vec4(center, 1.0)) < -radius)
            return false;
    }
    return true;
}

#endif

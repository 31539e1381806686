#ifndef SHADOWS_GLSL
#define SHADOWS_GLSL

#include "frame.glsl"
#include "random.glsl"

// 0 takes one sample, 1 filters a square, and 2 softens with the distance from the blocker.
#ifndef SHADOW_QUALITY
#define SHADOW_QUALITY 1
#endif
#define CASCADE_COUNT 4

layout(set = 0, binding = 3) uniform Cascades {
    mat4 transforms[CASCADE_COUNT];
    vec4 farDepths;
    float normalBias;
    float sunRadius;
} cascades;
layout(set = 0, binding = 4) uniform texture2DArray shadowMap;
layout(set = 0, binding = 5) uniform samplerShadow compareSampler;
layout(set = 0, binding = 6) uniform sampler nearestSampler;

float compareDepth(vec3 coordinate, vec2 offset, int cascade)
{
    return texture(sampler2DArrayShadow(shadowMap, compareSampler),
                   vec4(coordinate.xy + offset, cascade, coordinate.z));
}

#if SHADOW_QUALITY == 0
float filterShadow(vec3 coordinate, int cascade, float rotation)
{
    return compareDepth(coordinate, vec2(0.0), cascade);
}
#elif SHADOW_QUALITY == 1
float filterShadow(vec3 coordinate, int cascade, float rotation)
{
    vec2 texel = 1.0 / textureSize(sampler2DArray(shadowMap, nearestSampler), 0).xy;
    float sum = 0.0;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x)
            sum += compareDepth(coordinate, vec2(x, y) * texel, cascade);
    }
    return sum / 9.0;
}
#else
layout(constant_id = 0) const int SHADOW_SAMPLES = 16;

float filterShadow(vec3 coordinate, int cascade, float rotation)
{
    float blockerSum = 0.0;
    int blockerCount = 0;
    for (int i = 0; i < SHADOW_SAMPLES / 2; ++i) {
        vec2 uv = coordinate.xy + spiralPoint(i, SHADOW_SAMPLES / 2, rotation) * cascades.sunRadius;
        float depth = textureLod(sampler2DArray(shadowMap, nearestSampler), vec3(uv, cascade), 0).r;
        if (depth >= coordinate.z)
            continue;
        blockerSum += depth;
        blockerCount++;
    }
    if (blockerCount == 0)
        return 1.0;
    float radius = (coordinate.z * blockerCount / blockerSum - 1.0) * cascades.sunRadius;
    float sum = 0.0;
    for (int i = 0; i < SHADOW_SAMPLES; ++i)
        sum += compareDepth(coordinate, spiralPoint(i, SHADOW_SAMPLES, rotation) * radius, cascade);
    return sum / SHADOW_SAMPLES;
}
#endif

float sunVisibility(vec3 position, vec3 normal, float depth, uvec2 pixel)
{
    int cascade = int(dot(step(cascades.farDepths, vec4(depth)), vec4(1.0)));
    if (cascade >= CASCADE_COUNT)
        return 1.0;
    uint state = seedFor(pixel, frame.index);
    vec3 coordinate = project(cascades.transforms[cascade],
                              position + normal * cascades.normalBias * (cascade + 1));
    return filterShadow(coordinate, cascade, TAU * nextRandom(state));
}

#endif

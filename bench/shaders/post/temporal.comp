#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/color.glsl"
#include "../include/frame.glsl"

#define TILE 8

layout(local_size_x = TILE, local_size_y = TILE) in;

layout(set = 1, binding = 0) uniform sampler2D current;
layout(set = 1, binding = 1) uniform sampler2D history;
layout(set = 1, binding = 2) uniform sampler2D depths;
layout(set = 1, binding = 3, rgba16f) uniform restrict writeonly image2D resolved;

shared vec3 tile[TILE + 2][TILE + 2];

void loadTile()
{
    ivec2 origin = ivec2(gl_WorkGroupID.xy) * TILE - 1;
    for (uint i = gl_LocalInvocationIndex; i < square(TILE + 2); i += square(TILE)) {
        ivec2 place = ivec2(i % (TILE + 2), i / (TILE + 2));
        ivec2 texel = clamp(origin + place, ivec2(0), textureSize(current, 0) - 1);
        tile[place.y][place.x] = RGB_TO_YCOCG * compress(texelFetch(current, texel, 0).rgb);
    }
    memoryBarrierShared();
    barrier();
}

void measureNeighbours(ivec2 center, out vec3 mean, out vec3 deviation)
{
    vec3 sum = vec3(0), squares = vec3(0);
    for (int i = 0; i < 9; ++i) {
        vec3 color = tile[center.y + i / 3 - 1][center.x + i % 3 - 1];
        sum += color;
        squares = fma(color, color, squares);
    }
    mean = sum / 9.0;
    deviation = sqrt(abs(squares / 9.0 - mean * mean));
}

void main()
{
    loadTile();
    ivec2 center = ivec2(gl_LocalInvocationID.xy) + 1;
    vec2 uv = (gl_GlobalInvocationID.xy + 0.5) / frame.resolution;
    vec4 around = textureGather(depths, uv);
    float depth = min(min(around.x, around.y), min(around.z, around.w));
    vec2 before = project(frame.previousViewProjection, positionAt(uv, depth)).xy;

    vec3 mean, deviation;
    measureNeighbours(center, mean, deviation);
    vec3 offset = RGB_TO_YCOCG * compress(textureLod(history, before, 0).rgb) - mean;
    vec3 past = mean + offset / max(1.0, maxComponent(abs(offset) / (deviation + EPSILON)));
    bool isUsable = before == saturate(before) && !any(isnan(past));
    vec3 color = isUsable ? mix(past, tile[center.y][center.x], 0.1) : mean;
    imageStore(resolved, ivec2(gl_GlobalInvocationID), vec4(uncompress(YCOCG_TO_RGB * color), 1));
}

#version 460
#extension GL_GOOGLE_include_directive : require

#define CLUSTER_ACCESS restrict
#include "../include/lights.glsl"

layout(local_size_x = 64) in;

shared uint found;

vec3 cornerOf(uvec3 cell)
{
    vec3 fraction = vec3(cell) / vec3(CLUSTER_GRID);
    float depth = frame.near * pow(frame.far / frame.near, fraction.z);
    vec2 slope = (fraction.xy * 2.0 - 1.0) / vec2(frame.projection[0][0], frame.projection[1][1]);
    return vec3(slope, -1.0) * depth;
}

void main()
{
    if (gl_LocalInvocationIndex == 0)
        found = 0;
    barrier();

    vec3 low = vec3(1e30), high = -low;
    for (uint i = 0; i < 8; ++i) {
        vec3 corner = cornerOf(gl_WorkGroupID + (uvec3(i) >> uvec3(0, 1, 2) & 1u));
        low = min(low, corner);
        high = max(high, corner);
    }
    uint cluster = clusterIndex(gl_WorkGroupID);
    for (uint i = gl_LocalInvocationIndex; i < lights.length(); i += gl_WorkGroupSize.x) {
        vec3 center = (frame.view * vec4(lights[i].position, 1.0)).xyz;
        if (distance(center, clamp(center, low, high)) > lights[i].range)
            continue;
        uint slot = atomicAdd(found, 1u);
        if (slot < MAX_CLUSTER_LIGHTS)
            clusters[cluster].lights[slot] = i;
    }
    barrier();
    if (gl_LocalInvocationIndex == 0)
        clusters[cluster].count = min(found, MAX_CLUSTER_LIGHTS);
}

#ifndef LIGHTS_GLSL
#define LIGHTS_GLSL

#include "brdf.glsl"
#include "frame.glsl"

#define LIGHT_POINT 0u
#define LIGHT_SPOT 1u
#define LIGHT_TUBE 2u

const uvec3 CLUSTER_GRID = uvec3(16, 9, 24);
const uint MAX_CLUSTER_LIGHTS = 63;

struct Light {
    vec3 position;
    float range;
    vec3 color;
    uint kind;
    vec3 axis;
    uint packedCone; // the cosines of a spot's outer and inner angle
};

struct Cluster {
    uint count;
    uint lights[MAX_CLUSTER_LIGHTS];
};

#ifndef CLUSTER_ACCESS
#define CLUSTER_ACCESS readonly
#endif

layout(set = 0, binding = 1, std430) readonly buffer Lights { Light lights[]; };
layout(set = 0, binding = 2, std430) CLUSTER_ACCESS buffer Clusters { Cluster clusters[]; };

uint clusterIndex(uvec3 cell)
{
    return cell.x + CLUSTER_GRID.x * (cell.y + CLUSTER_GRID.y * cell.z);
}

// The slices get deeper with their distance.
uint clusterAt(vec2 uv, float depth)
{
    float slice = log2(depth / frame.near) / log2(frame.far / frame.near);
    return clusterIndex(min(uvec3(vec3(uv, slice) * CLUSTER_GRID), CLUSTER_GRID - 1));
}

vec3 shade(const Surface surface, const Light light)
{
    vec3 offset = light.position - surface.position;
    float strength = 1.0;
    switch (light.kind) {
    case LIGHT_SPOT: {
        vec2 cone = unpackHalf2x16(light.packedCone);
        strength = smoothstep(cone.x, cone.y, dot(-normalize(offset), light.axis));
        break;
    }
    case LIGHT_TUBE:
        offset += light.axis * clamp(-dot(offset, light.axis) / dot(light.axis, light.axis), -1, 1);
        break;
    default:
        break;
    }
    float distanceSquared = dot(offset, offset);
    float window = saturate(1.0 - square(distanceSquared / square(light.range)));
    strength *= square(window) / max(distanceSquared, 0.01);
    return light.color * strength * reflected(surface, offset * inversesqrt(distanceSquared));
}

vec3 shadeCluster(const Surface surface, uint cluster)
{
    vec3 sum = vec3(0.0);
    for (uint i = 0; i < clusters[cluster].count; ++i)
        sum += shade(surface, lights[clusters[cluster].lights[i]]);
    return sum;
}

#endif

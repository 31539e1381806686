#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require

// The mean logarithm of an image's luminance, one sum for each workgroup.

layout(local_size_x = 16, local_size_y = 8) in;

layout(binding = 0, rgba16f) uniform readonly image2D frame;
layout(binding = 1) writeonly buffer Sums { float sums[]; };
layout(binding = 2, r8) uniform readonly image2D mask;

const bool MASKED = false;
const uint INVOCATIONS = gl_WorkGroupSize.x * gl_WorkGroupSize.y;

shared float partial[INVOCATIONS];

float luminance(vec3 rgb)
{
    return dot(rgb, vec3(0.2126, 0.7152, 0.0722));
}

float measure(ivec2 pixel)
{
    if (any(greaterThanEqual(pixel, imageSize(frame))))
        return 0.0;
    float weight = 1.0;
    if (MASKED)
        weight = imageLoad(mask, pixel).r;
    return weight * log2(luminance(imageLoad(frame, pixel).rgb) + 1e-4);
}

void main()
{
    float sum = subgroupAdd(measure(ivec2(gl_GlobalInvocationID.xy)));
    if (subgroupElect())
        partial[gl_SubgroupID] = sum;
    barrier();

    if (gl_LocalInvocationIndex == 0) {
        float total = 0.0;
        for (uint i = 0; i < gl_NumSubgroups; i++)
            total += partial[i];
        sums[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x] = total / INVOCATIONS;
    }
}

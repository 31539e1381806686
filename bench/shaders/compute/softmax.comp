#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(local_size_x_id = 0) in;

layout(binding = 0) readonly buffer Input { float scores[]; };
layout(binding = 1) writeonly buffer Output { float weights[]; };
layout(push_constant) uniform Shape {
    uint columns;
    float scale;
} shape;

shared float partial[gl_WorkGroupSize.x];

// Reduces within each subgroup, and then across them.
#define DEFINE_REDUCTION(name, operation, identity)                                   \
    float name(float value)                                                           \
    {                                                                                 \
        value = operation(value);                                                     \
        barrier();                                                                    \
        if (subgroupElect())                                                          \
            partial[gl_SubgroupID] = value;                                           \
        barrier();                                                                    \
        bool holdsOne = gl_SubgroupInvocationID < gl_NumSubgroups;                    \
        return operation(holdsOne ? partial[gl_SubgroupInvocationID] : (identity));   \
    }

DEFINE_REDUCTION(groupMax, subgroupMax, uintBitsToFloat(0xFF800000u))
DEFINE_REDUCTION(groupSum, subgroupAdd, 0.0)

#define FOR_EACH_COLUMN(i) \
    for (uint i = row + gl_LocalInvocationID.x; i < row + shape.columns; i += gl_WorkGroupSize.x)

void main()
{
    const uint row = gl_WorkGroupID.x * shape.columns;
    float greatest = scores[row] * shape.scale;
    FOR_EACH_COLUMN(i) greatest = max(greatest, scores[i] * shape.scale);
    greatest = groupMax(greatest);

    float total = 0.0;
    FOR_EACH_COLUMN(i) total += exp(scores[i] * shape.scale - greatest);
    total = groupSum(total);

    FOR_EACH_COLUMN(i) weights[i] = exp(scores[i] * shape.scale - greatest) / total;
}

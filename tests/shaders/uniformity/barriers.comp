#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint v[]; };
shared bool is_done;
void main() {
    if (gl_WorkGroupID.x >= count || gl_GlobalInvocationID.y > count || v[gl_WorkGroupID.x] == 0u)
        return;
    while (!is_done)
        barrier();
    uint id = gl_LocalInvocationID.x;
    for (uint i = id; i < count + id; i += 64u)
        barrier();
    if (subgroupAll(v[id] > 0u)) {
        subgroupBarrier();
        barrier(); // warning: divergent-barrier
    }
    if (atomicAdd(count, 1u) == 0u)
        barrier(); // warning: divergent-barrier
    for (uint i = id; i < count; i += 64u)
        barrier(); // warning: divergent-barrier
}

#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint v[]; };
shared uint cell[256];
shared uint total;
void main() {
    uint id = gl_LocalInvocationID.x;
    cell[id] = v[id]; // note: racing-write
    memoryBarrierShared();
    v[id] = cell[63u - id]; // warning: shared-memory-race
    barrier();
    if (id == 0u)
        total = count;
    v[id] += total; // warning: shared-memory-race
    barrier();
    for (uint half_size = 32u; half_size > 0u; half_size /= 2u) {
        if (id < half_size)
            cell[id] += cell[id + half_size]; // warning: shared-memory-race
    }
    barrier();
    cell[id] = 1u;
    count = cell[0]; // warning: shared-memory-race
}

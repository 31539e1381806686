#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint v[]; };
shared uint cell[256];
shared uint total;
void wait() { barrier(); }
void main() {
    uint id = gl_LocalInvocationID.x;
    cell[id] = v[id];
    v[id] = cell[gl_LocalInvocationID.x];
    wait();
    v[id] = cell[63u - id];
    barrier();
    for (uint i = 0u; i < 4u; i++)
        cell[id * 4u + i] = i;
    v[id] = cell[id * 4u] + cell[id * 4u + 3u];
    barrier();
    if (id == 0u)
        total = count;
    if (id == 0u)
        count = total + 1u;
    barrier();
    for (uint half_size = 32u; half_size > 0u; half_size /= 2u) {
        if (id < half_size) {
            cell[id] += cell[id + half_size];
            cell[id] ^= cell[id + half_size];
        }
        barrier();
    }
    if (count > 1u)
        cell[id] = 0u;
    else
        v[id] = cell[0];
}

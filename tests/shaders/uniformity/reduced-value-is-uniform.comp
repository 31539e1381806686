#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint v[]; };
shared uint cell[256];
void main() {
    uint most = v[gl_LocalInvocationIndex];
    cell[gl_LocalInvocationIndex] = most;
    barrier();
    for (uint i = 0u; i < 64u; i++)
        most = max(most, cell[i]);
    if (most == 0u)
        return;
    barrier();
}

#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint v[]; };
uint mine;
void remember() { mine = gl_LocalInvocationIndex; }
void wait_if_first() {
    if (mine == 0u)
        barrier(); // warning: divergent-barrier
}
void main() {
    remember();
    wait_if_first();
}

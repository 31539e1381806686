#version 460
// flags: -V --target-env vulkan1.2 -Wshared-memory-race
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint v[]; };
shared uint cell[128];
shared uint total;
void fill() { cell[gl_LocalInvocationID.x] = count; }
void fill_and_wait() { fill(); barrier(); }
void put(uint i) { cell[i] = count; }
void put_after(uint i) { cell[i + 1u] = count; }
void announce(uint i) { if (i == 0u) total = count; }
void fold() {
    uint id = gl_LocalInvocationID.x;
    if (id < 32u)
        cell[id] += cell[id + 32u];
}
uint get(uint i) { return cell[i]; }
uint wait_and_mirror() { barrier(); return cell[63u - gl_LocalInvocationID.x]; }
uint mirror_if(bool is_wanted) { return is_wanted ? cell[63u - gl_LocalInvocationID.x] : 0u; }
void main() {
    uint id = gl_LocalInvocationID.x;
    fill();
    v[id] = get(id) + mirror_if(false);
    v[id] = wait_and_mirror();
    barrier();
    fill_and_wait();
    v[id] = get(63u - id);
    barrier();
    put(id);
    put_after(id + 63u);
    v[id] = cell[id + 63u + 1u];
    barrier();
    announce(id);
    if (id == 0u)
        count = total;
    fold();
    fold();
}

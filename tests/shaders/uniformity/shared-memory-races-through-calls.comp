#version 460
// flags: -V --target-env vulkan1.2 -Wshared-memory-race
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint v[]; };
shared uint cell[64];
shared uint total;
void fill() { cell[gl_LocalInvocationID.x] = count; } // note: racing-write
void put(uint i) { cell[i] = count; }
void prepare(uint i) { barrier(); put(i); }
void announce() { if (gl_LocalInvocationID.x == 0u) total = count; }
uint mirrored() { return cell[63u - gl_LocalInvocationID.x]; } // warning: shared-memory-race
uint get(uint i) { return cell[i]; } // warning: shared-memory-race
uint announced() { return total; } // warning: shared-memory-race
void main() {
    uint id = gl_LocalInvocationID.x;
    fill();
    v[id] = mirrored();
    barrier();
    cell[id] = 1u;
    v[id] = get(id ^ 1u);
    prepare(id);
    v[id] = cell[0]; // warning: shared-memory-race
    announce();
    v[id] = announced();
}

#version 460
// flags: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Open { uint value; };
layout(buffer_reference) readonly buffer Closed { Open next; uint values[]; };
layout(binding = 0) readonly buffer Roots { Closed closed; Open open; float weights[]; };
void main() {
    open.value = 1;
    closed.next.value = 1;
    closed.values[0]++; // error: readonly-written
    atomicAdd(closed.values[1], 1); // error: readonly-written
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> tile;
    coopMatLoad(tile, weights, 0, 8, 0);
    coopMatStore(tile, weights, 0, 8, 0); // error: readonly-written
}

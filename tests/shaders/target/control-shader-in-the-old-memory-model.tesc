#version 460
// flags: --target-env vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
#extension GL_ARB_shader_viewport_layer_array : require
#extension GL_NV_viewport_array2 : require
layout(vertices = 3) out;
void main() {
    barrier();
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, 0, 0); // error: invalid-for-vulkan
    gl_Layer = 1; // error: invalid-for-vulkan
}

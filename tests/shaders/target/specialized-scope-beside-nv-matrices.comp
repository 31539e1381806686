#version 460
// flags: --target-env vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require
layout(constant_id = 0) const int reach = gl_ScopeWorkgroup;
fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> tile;
void main() { controlBarrier(reach, reach, 0, 0); }
// check: ControlBarrier

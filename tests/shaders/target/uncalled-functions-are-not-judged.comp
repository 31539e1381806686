#version 460
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_memory_scope_semantics : require
vec4 read(sampler2DRect screen) { return texture(screen, vec2(gl_SubgroupSize)); }
void wait() { controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0); }
void main() {}
// check-not: Rect

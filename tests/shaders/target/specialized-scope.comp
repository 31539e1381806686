#version 460
// flags: -V -Wno-error=all
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int reach = gl_ScopeDevice;
shared uint count;
void main() { atomicAdd(count, 1, reach, 0, 0); } // error: specialized-scope

#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(constant_id = 0) const int N = 2;
layout(binding = 0) buffer Slot { float values[N]; } slots[];
void touch(inout float values[N]) {}
void main() { touch(slots[nonuniformEXT(gl_LocalInvocationIndex)].values); }
// check: Capability StorageBufferArrayNonUniformIndexing
// check: Decorate 36 *NonUniform
// check: Decorate 53 *NonUniform
// check: Load 36
// check: Store 53

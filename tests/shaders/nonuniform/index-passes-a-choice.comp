#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Slot { int value; } slots[];
void main() { slots[nonuniformEXT(gl_LocalInvocationIndex) > 3 ? 1 : 0].value = 1; }
// check: Capability StorageBufferArrayNonUniformIndexing
// check: Decorate 23 *NonUniform
// check: Store 23

#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Slot { float values[]; } slots[];
void main() { int count = slots[nonuniformEXT(gl_LocalInvocationIndex)].values.length(); }
// check: Capability StorageBufferArrayNonUniformIndexing
// check: Decorate 21 *NonUniform
// check: ArrayLength 21

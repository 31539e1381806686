#version 460
#extension GL_EXT_nonuniform_qualifier : require
struct Inner { float values[1]; };
struct Outer { Inner inner; };
layout(binding = 0) buffer Slot { Outer outer; } slots[];
void main() {
    Outer made;
    slots[nonuniformEXT(gl_LocalInvocationIndex)].outer = made;
}
// check: Capability StorageBufferArrayNonUniformIndexing
// check: Decorate 38 *NonUniform
// check: Store 38

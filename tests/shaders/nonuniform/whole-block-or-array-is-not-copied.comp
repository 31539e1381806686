#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Slot { int value; int rest[]; } slots[];
layout(binding = 1) uniform sampler2D maps[4];
void main() {
    uint index = gl_LocalInvocationIndex;
    int value = nonuniformEXT(slots[index]).value;
    textureLod(nonuniformEXT(maps)[index], vec2(0.5), 0.0);
}
// check: Capability SampledImageArrayNonUniformIndexing
// check: Capability StorageBufferArrayNonUniformIndexing
// check-not: CopyObject

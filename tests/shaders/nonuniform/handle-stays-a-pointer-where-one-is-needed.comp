#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0, r32ui) uniform uimage2D images[];
layout(binding = 1) uniform sampler2D maps[];
vec4 read(nonuniformEXT sampler2D map) { return textureLod(map, vec2(0.5), 0.0); }
void main() {
    uint index = gl_LocalInvocationIndex;
    imageAtomicAdd(nonuniformEXT(images[index]), ivec2(0), uint(read(nonuniformEXT(maps[index])).x));
}
// check: Capability SampledImageArrayNonUniformIndexing
// check: Capability StorageImageArrayNonUniformIndexing
// check-not: CopyObject

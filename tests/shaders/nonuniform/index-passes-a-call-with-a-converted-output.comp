#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0, r32ui) uniform uimage2D images[];
nonuniformEXT int choose(out int weight) { return weight = 1; }
void main() {
    float weight;
    imageAtomicAdd(images[choose(weight)], ivec2(0), 1u);
}
// check: Capability StorageImageArrayNonUniformIndexing
// check: Decorate 39 *NonUniform
// check: AtomicIAdd 39

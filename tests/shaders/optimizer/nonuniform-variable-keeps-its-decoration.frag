#version 460
// flags: -V --target-env vulkan1.2 -O
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(binding = 1) buffer Many { float value; } many[];
void main() {
    nonuniformEXT int index = n;
    f = many[index].value;
}
// check: NonUniform
// check: CopyObject
// check: AccessChain

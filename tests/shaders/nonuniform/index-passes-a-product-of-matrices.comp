#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform Slot { int value; } slots[];
nonuniformEXT mat2 turn;
void main() { int value = slots[(turn * turn)[0].x > 0.0 ? 1 : 0].value; }
// check: Capability UniformBufferArrayNonUniformIndexing
// check: Decorate 31 *NonUniform
// check: Load 31

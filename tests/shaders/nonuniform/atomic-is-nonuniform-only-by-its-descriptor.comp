#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Bins { int bins[]; };
void main() { atomicAdd(bins[nonuniformEXT(1)], 1); }
// check: 15: * AccessChain
// check-not: Decorate 15 *NonUniform

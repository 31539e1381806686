#version 450
#extension GL_EXT_nonuniform_qualifier : require
struct Pair { float a, b; };
layout(binding = 0) buffer Slot { Pair pair; } slots[];
void main() { slots[nonuniformEXT(1)].pair = Pair(1.0, 2.0); }
// check: Decorate 24 *NonUniform
// check: 24: * AccessChain

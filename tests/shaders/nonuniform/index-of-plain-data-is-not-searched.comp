#version 460
#extension GL_EXT_nonuniform_qualifier : require
nonuniformEXT int slot;
float values[4];
void main() { values[slot + 1u] = 1.0; }
// check: Store 21
// check-not: Decorate 21

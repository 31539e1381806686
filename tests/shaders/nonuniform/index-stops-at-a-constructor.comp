#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Slot { int value; } slots[];
nonuniformEXT int slot;
void main() { slots[uint(slot)].value = 1; }
// check-not: StorageBufferArrayNonUniformIndexing

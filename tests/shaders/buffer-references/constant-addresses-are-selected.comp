#version 460
#extension GL_EXT_buffer_reference_uvec2 : require
layout(buffer_reference) buffer Cell { int value; };
bool first;
void main() { Cell cell = first ? Cell(uvec2(16, 0)) : Cell(uvec2(32, 0)); }
// check: Select
// check-not: BranchConditional

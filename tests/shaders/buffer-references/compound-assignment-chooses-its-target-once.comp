#version 450
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference) buffer Cell { int value; };
Cell cells[2];
int next;
void main() { cells[next *= 3] += 1; }
// check: 18: * IMul
// check: AccessChain *(cells) 18
// check: AccessChain *(cells) 18

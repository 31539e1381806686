#version 450
#extension GL_GOOGLE_include_directive : require
#include "structs.glsl"
void main() { Near near; Far far; }
// flags: -V -gVS
// check: 19: * 35(DebugSource) 2
// check: 25: * 35(DebugSource) 3
// check: (DebugTypeMember) * * 25
// check: (DebugTypeComposite) * * 25
// check: (DebugTypeMember) * * 25

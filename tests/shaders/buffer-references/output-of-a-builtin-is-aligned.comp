#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Number { float whole; };
layout(push_constant) uniform Push { Number number; };
void main() { modf(1.5, number.whole); }
// check: Store * Aligned 4

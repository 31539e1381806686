#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { int value; };
layout(push_constant) uniform Push { Cell cells[2]; };
void clear(const Cell all[2]) { all[0].value = 0; }
void main() { clear(cells); }
// check: FunctionParameter
// check-not: (all) Aliased

#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(location = 0) out vec2 color;
precise const vec2 scale = vec2(2.0);
void main() { color = nonuniformEXT(0.5 * scale); }
// check: NoContraction
// check: CopyObject

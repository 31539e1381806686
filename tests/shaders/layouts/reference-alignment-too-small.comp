#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 4) buffer Node { double weight; }; // error: reference-alignment-too-small
layout(push_constant) uniform Push { Node node; };
void main() { node.weight += 1.0lf; }

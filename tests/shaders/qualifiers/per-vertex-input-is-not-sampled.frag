#version 460
#extension GL_EXT_fragment_shader_barycentric : require
layout(location = 0) pervertexEXT in float heights[];
layout(location = 1) pervertexEXT centroid in float depths[]; // error: conflicting-qualifiers
void main() {}

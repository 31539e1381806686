#version 450
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
out mat2 basis[];
perprimitiveEXT out vec4 tint[];
void main() {}

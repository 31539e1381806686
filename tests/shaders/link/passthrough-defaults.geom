#version 450
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles) in;
layout(passthrough, location = 0) in vec4 color[];
// check: OutputTriangleStrip
// check: OutputVertices 3
void main() {}

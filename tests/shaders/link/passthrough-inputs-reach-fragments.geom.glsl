#version 450
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles) in;
layout(location = 0, passthrough) in vec4 passed[];
layout(location = 1) in vec4 kept[];
void main() {}

#version 450
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) in float smoothed;
void main() {
    interpolateAtVertexAMD(smoothed, 1); // error: invalid-builtin-call
}

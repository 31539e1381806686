#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) flat in double distance;
layout(location = 1) __explicitInterpAMD in int material; // error: invalid-for-vulkan
void main() {
    dFdx(distance); // error: invalid-for-spirv
    interpolateAtCentroid(distance); // error: invalid-for-spirv
    float depth = gl_FragDepth; // error: invalid-for-vulkan
}

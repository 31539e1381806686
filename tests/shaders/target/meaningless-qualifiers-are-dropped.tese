#version 460
// flags: --target-env vulkan1.1
#extension GL_EXT_fragment_shader_barycentric : require
layout(triangles) in;
layout(location = 0) pervertexEXT out float weight; // warning: qualifier-ignored
layout(location = 1, xfb_offset = 0) patch in Patch { float level; }; // warning: qualifier-ignored
void main() { const coherent float one = 1; }
// check-not: PerVertexKHR
// check-not: Offset

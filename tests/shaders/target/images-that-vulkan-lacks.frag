#version 460
#extension GL_AMD_gpu_shader_half_float_fetch : require
layout(binding = 0) uniform sampler2DRect screen; // error: invalid-for-vulkan
layout(binding = 1, r32f) uniform image2DRect layers[2]; // error: invalid-for-vulkan
layout(binding = 2) uniform f16sampler2D halves; // error: invalid-for-vulkan
void main() { imageLoad(layers[1], ivec2(0)); }

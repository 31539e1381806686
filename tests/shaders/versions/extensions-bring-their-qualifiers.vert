#version 120
#extension GL_ARB_separate_shader_objects : require
#extension GL_ARB_shader_atomic_counters : require
// flags: none
layout(location = 0) out vec4 color;
layout(binding = 0) uniform atomic_uint hits;
void main() {}

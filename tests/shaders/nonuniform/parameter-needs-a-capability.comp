#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[4];
vec4 read(nonuniformEXT sampler2D map) { return textureLod(map, vec2(0.5), 0.0); }
void main() { read(maps[gl_LocalInvocationIndex]); }
// check: Capability SampledImageArrayNonUniformIndexing

#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D map;
layout(binding = 1) uniform sampler samplers[];
layout(location = 0) flat in int mode;
layout(location = 0) out vec4 color;
void main() { color = texture(sampler2D(map, samplers[nonuniformEXT(mode)]), vec2(0.5)); }
// check: Capability SampledImageArrayNonUniformIndexing

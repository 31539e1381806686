#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[2];
layout(location = 0) out vec4 color;
void main() { color = texture(nonuniformEXT(maps[1]), vec2(0.5)); }
// check-not: ArrayNonUniformIndexing

#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[];
layout(location = 0) flat in nonuniformEXT int material;
layout(location = 0) out vec4 color;
void main() { color = texture(maps[(material + 1u) % 8u], vec2(0.5)); }
// check: Capability SampledImageArrayNonUniformIndexing
// check: Decorate 27 *NonUniform
// check: ImageSampleImplicitLod 27

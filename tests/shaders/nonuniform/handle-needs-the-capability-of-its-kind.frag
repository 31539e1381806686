#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D map;
layout(binding = 1) uniform sampler samplers[];
layout(binding = 2) uniform samplerBuffer tables[];
layout(binding = 3, rgba8) uniform image2D images[];
layout(location = 0) flat in int mode;
layout(location = 0) out vec4 color;
void main() {
    color = texture(nonuniformEXT(sampler2D(map, samplers[mode])), vec2(0.5)) +
            texelFetch(nonuniformEXT(tables[mode]), 0) +
            imageLoad(nonuniformEXT(images[mode]), ivec2(0));
}
// check: Capability SampledImageArrayNonUniformIndexing
// check: Capability StorageImageArrayNonUniformIndexing
// check: Capability UniformTexelBufferArrayNonUniformIndexing

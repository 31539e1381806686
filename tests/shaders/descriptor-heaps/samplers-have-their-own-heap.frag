#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(location = 0) flat in int material;
layout(location = 0) out vec4 color;
void main() { color = texture(sampler2D(textures[nonuniformEXT(material)], samplers[0]), vec2(0)); }
// check: BuiltIn ResourceHeapEXT
// check: BuiltIn SamplerHeapEXT
// check: SampledImage
// check-not: DecorationNonUniform

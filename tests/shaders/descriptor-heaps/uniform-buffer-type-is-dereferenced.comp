#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(binding = 0) buffer Result { uint count; vec4 color; };
layout(buffer_type) uniform Settings { uint unused; uint level; };
resourceheap Table { Settings settings; } table;
void main() { count = table.settings.level; }
// check: TypeBufferEXT Uniform
// check: BufferPointerEXT
// check: AccessChain

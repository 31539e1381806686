#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
layout(binding = 0) buffer Result { uint count; vec4 color; };
resourceheap Table { layout(buffer_reference, buffer_reference_align = 4) buffer { uint value; } cell; } table;
void main() { count = table.cell.value; }
// check: TypeForwardPointer
// check: Load * Aligned 4

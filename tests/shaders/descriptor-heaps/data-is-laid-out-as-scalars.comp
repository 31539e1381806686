#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(binding = 0) buffer Result { uint count; vec4 color; };
resourceheap Table { uint first; vec3 second; float rest[]; } table;
void main() { color.x = table.rest[count]; }
// check: (Table) 1 Offset 4
// check: (Table) 2 Offset 16

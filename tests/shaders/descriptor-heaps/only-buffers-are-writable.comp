#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(buffer_type) buffer Open { uint value; };
layout(buffer_type) readonly buffer Closed { uint value; };
resourceheap Table { uint count; Open open; Closed closed; } table;
void main()
{
    table.open.value = 1;
    table.closed.value = 1; // error: not-writable
    table.count = 1; // error: not-writable
}

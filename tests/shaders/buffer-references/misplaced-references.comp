#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) uniform Settings { uint level; }; // error: qualifier-not-allowed
layout(buffer_reference) buffer Cell { uint value; };
void main()
{
    Cell cell;
    const Cell fixed_cell = cell; // error: qualifier-not-allowed
}

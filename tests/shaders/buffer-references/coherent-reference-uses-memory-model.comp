#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { uint value; };
layout(push_constant) uniform Push { Cell cell; };
void main()
{
    coherent Cell shared_cell = cell;
    shared_cell.value = 1;
}
// check: MemoryModel PhysicalStorageBuffer64* Vulkan
// check: Store * MakePointerAvailable

#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(binding = 0) buffer Result { uint count; vec4 color; };
layout(push_constant) uniform Push { uint start; };
layout(heap_offset = start) resourceheap Table { texture2D image; uint after; } table;
void main() { count = table.after; }
// check: Capability Int8
// check: OffsetIdEXT
// check: ConstantSizeOfEXT
// check: SpecConstantOp
// check: UntypedAccessChainKHR
// check: UntypedAccessChainKHR

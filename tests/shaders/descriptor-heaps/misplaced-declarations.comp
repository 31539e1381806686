#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
layout(binding = 0) buffer Result { uint count; vec4 color; };
layout(descriptor_heap) uniform sampler2D combined[]; // error: invalid-heap-type
layout(descriptor_heap) uniform texture2D single; // error: invalid-heap-type
layout(descriptor_heap, binding = 1) uniform texture2D bound[]; // error: qualifier-not-allowed
layout(descriptor_stride = 16, binding = 2) uniform texture2D strided[2]; // error: qualifier-not-allowed
layout(descriptor_heap, descriptor_stride = 24) uniform texture2D odd[]; // error: alignment-not-power-of-two
resourceheap Resources { sampler misplaced; } resources; // error: invalid-heap-type
layout(heap_offset = count) samplerheap Samplers { sampler all[]; } samplers; // error: invalid-heap-offset
layout(buffer_type) buffer Data { uint value; };
layout(binding = 4) uniform Data outside; // error: only-in-heap-block
layout(binding = 3) buffer Plain { layout(buffer_reference) buffer { uint value; } cell; }; // error: only-in-heap-block
resourceheap Buffers { Data data; } buffers;
layout(heap_offset = buffers.data.value) resourceheap Moving { uint first; } moving; // error: invalid-heap-offset
struct Holder { layout(buffer_reference) buffer { uint value; } cell; }; // error: only-in-heap-block
Data pick(); // error: only-in-heap-block
void main() {}

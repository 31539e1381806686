#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) readonly buffer Source { uint value; } sources[];
layout(descriptor_heap, descriptor_stride = 64) buffer Target { uint value; } targets[];
void main() { targets[1].value = sources[2].value; }
// check: Capability DescriptorHeapEXT
// check: BuiltIn ResourceHeapEXT
// check: TypeBufferEXT StorageBuffer
// check: Constant 64
// check: ConstantSizeOfEXT
// check: UntypedAccessChainKHR
// check: BufferPointerEXT
// check: Load
// check-not: Binding

#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_ARM_tensors : require
layout(binding = 0) uniform tensorARM<int, 1> tensors[];
void main() {
    int value;
    tensorReadARM(tensors[nonuniformEXT(gl_LocalInvocationIndex)], uint[](0), value);
}
// check: Capability StorageTensorArrayNonUniformIndexingARM

#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_null_initializer : require
layout(buffer_reference) buffer Node { int value; };
Node head = {}; // error: invalid-for-spirv
void main() {}

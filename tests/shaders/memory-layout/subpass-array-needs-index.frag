#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_optional_input_attachment_index : require
layout(binding = 0) uniform subpassInput single;
layout(binding = 1) uniform subpassInput several[2]; // error: missing-attachment-index
void main() {}

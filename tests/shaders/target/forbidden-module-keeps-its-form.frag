#version 460
// flags: -V -Wno-error=invalid-for-vulkan
layout(binding = 0) uniform sampler2DRect screen; // warning: invalid-for-vulkan
void main() {}
// check: Capability SampledRect

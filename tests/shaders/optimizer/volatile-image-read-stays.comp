#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0, r32f) volatile uniform image2D status;
void main() { imageLoad(status, ivec2(0)); }
// check: ImageRead

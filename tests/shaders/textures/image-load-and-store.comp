#version 450
layout(binding = 0, rg16f) uniform image2D source;
layout(binding = 1) writeonly uniform image2D target;
void main() { imageStore(target, ivec2(0), imageLoad(source, ivec2(0))); }
// check: Capability StorageImageExtendedFormats
// check: Capability StorageImageWriteWithoutFormat
// check: 2D nonsampled format:Rg16f
// check: ImageRead
// check: ImageWrite

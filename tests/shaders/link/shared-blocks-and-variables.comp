#version 450
// flags: -V --target-env vulkan1.2
#extension GL_EXT_shared_memory_block : require
shared Tile { float texels[4]; };
shared float loose; // error: mixed-shared-storage
void main() {}

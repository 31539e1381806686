#version 460
#extension GL_EXT_shared_memory_block : require
// flags: -V --target-env vulkan1.2
shared Tile { int sum; } tiles[2]; // error: qualifier-not-allowed
void main() {}

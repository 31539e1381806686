#version 450
// flags: -V --target-env vulkan1.2
float scratch;
layout(binding = 0) buffer Data { float value; } data;
void main() { scratch = data.value; }
// check: EntryPoint GLCompute 4 "main" 8 11
// check: 8(scratch): * Variable Private
// check: 11(data): * Variable StorageBuffer

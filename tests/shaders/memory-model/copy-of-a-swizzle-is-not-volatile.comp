#version 450
// flags: -V --target-env vulkan1.2
#pragma use_vulkan_memory_model
layout(binding = 0) volatile buffer Data { vec2 pair; };
void take(float x) {}
void main() {
    take(pair.x);
    take(pair[0]);
}
// check: Load * Volatile
// check: FunctionCall
// check: Store *(param) * Volatile

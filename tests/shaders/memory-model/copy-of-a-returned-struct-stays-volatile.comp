#version 450
// flags: -V --target-env vulkan1.2
#pragma use_vulkan_memory_model
struct State { float level; };
layout(binding = 0) buffer Data { volatile State state; };
State current() { return state; }
void main() { current(); }
// check: CopyLogical
// check: Store * Volatile

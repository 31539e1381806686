#version 450
// flags: --target-env vulkan1.2
layout(constant_id = 0) const int N = 2;
layout(binding = 0) buffer Data { float values[N]; };
void clear(out float items[N]) { items[0] = 0.0; }
void main() { clear(values); }
// check: CopyLogical
// check-not: LoopMerge

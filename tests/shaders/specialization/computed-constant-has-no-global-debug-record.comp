#version 450
// flags: -V -gVS --target-env vulkan1.1
layout(constant_id = 0) const int k = 1;
const int picked = ivec2(3, 5)[k];
void main() { int copy = picked; }
// check: Name * "picked"
// check: ModuleProcessed
// check: VectorExtractDynamic
// check-not: String "picked"

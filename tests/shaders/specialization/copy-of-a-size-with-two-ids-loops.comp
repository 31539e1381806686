#version 450
// flags: --target-env vulkan1.2
layout(constant_id = 0) const int N = 2;
struct Row { float cells[N + 1]; };
layout(binding = 0) buffer Data { Row row; };
void touch(inout Row item) { item.cells[N] = 1.0; }
void main() { touch(row); }
// check: LoopMerge
// check: FunctionCall
// check: LoopMerge
// check-not: CopyLogical

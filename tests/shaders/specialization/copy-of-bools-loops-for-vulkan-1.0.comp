#version 450
// flags: --target-env vulkan1.0
layout(constant_id = 0) const int N = 2;
struct Flags { int id; bool set[N]; };
layout(binding = 0) buffer Data { Flags flags; bool loose[N]; };
bool first(const bool values[N]) { return values[0]; }
Flags fetch() { return flags; }
void main() { loose[0] = first(loose) && fetch().set[1]; }
// check: LoopMerge
// check: INotEqual
// check: ULessThan *(N)
// check: FunctionCall *(first(
// check: (fetch(): * Function
// check: LoopMerge
// check: INotEqual
// check: ULessThan *(N)
// check-not: CompositeConstruct

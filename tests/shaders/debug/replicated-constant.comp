#version 450
#pragma use_replicated_composites
const vec4 ONES = vec4(1.0);
void main() {}
// flags: -V -gV
// check: ConstantCompositeReplicateEXT
// check: 0(DebugInfoNone)
// check: 18(DebugGlobalVariable)

#version 460
// flags: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_vector : require
void main() {
    coopvecNV<int, 2> pair = coopvecNV<int, 2>(ivec2(gl_LocalInvocationID));
    bool same = pair == pair;
    tensorLayoutNV<2> first, second;
    first = same ? first : second;
}
// check: CompositeConstruct
// check: IEqual
// check: LogicalAnd
// check: BranchConditional
// check-not: (bool) All

#version 460
// flags: -V --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_split_barrier : require
shared uint flag;
const int group = gl_ScopeWorkgroup, storage = gl_StorageSemanticsShared;
void main()
{
    controlBarrierArrive(group, group, storage, gl_SemanticsRelease);
    controlBarrierWait(group, group, storage, gl_SemanticsAcquire);
    controlBarrierArrive(group, group, storage, gl_SemanticsAcquire); // error: invalid-builtin-call
    controlBarrierWait(group, group, storage, gl_SemanticsRelease); // error: invalid-builtin-call
    controlBarrier(group, group, 0, gl_SemanticsVolatile); // error: invalid-builtin-call
    memoryBarrier(group, 0, 0); // error: invalid-builtin-call
    atomicAdd(flag, 1u, group, storage, gl_SemanticsRelaxed); // error: invalid-builtin-call
    atomicCompSwap(flag, 0u, 1u, group, 0, 0, storage, gl_SemanticsAcquire); // error: invalid-builtin-call
}

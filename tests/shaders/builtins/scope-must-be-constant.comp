#version 450
#extension GL_KHR_memory_scope_semantics : require
void main() {
    memoryBarrier(int(gl_LocalInvocationIndex), gl_StorageSemanticsBuffer, gl_SemanticsAcquire); // error: argument-not-constant
}

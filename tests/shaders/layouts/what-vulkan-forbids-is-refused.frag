#version 450
// flags: --target-env vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
layout(pixel_center_integer) in vec4 gl_FragCoord; // error: invalid-for-vulkan
layout(binding = 0) uniform sampler2D tiles[2][2]; // error: invalid-for-vulkan
void main() {
    controlBarrier(gl_ScopeSubgroup, gl_ScopeDevice, 0, 0);
    controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0); // error: invalid-for-vulkan
    memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsAcquire); // error: invalid-for-vulkan
}

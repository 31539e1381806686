#version 460
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_QCOM_image_processing : require
#pragma use_vulkan_memory_model // error: needs-newer-spirv
layout(binding = 0) uniform sampler2D image;
void main() {
    uint lane = gl_SubgroupInvocationID; // error: needs-newer-spirv
    memoryBarrier(gl_ScopeSubgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquire); // error: needs-newer-spirv
    textureBoxFilterQCOM(image, vec2(0), vec2(1)); // error: needs-newer-spirv
}

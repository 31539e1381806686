#version 450
#extension GL_KHR_shader_subgroup_ballot : require
// flags: -V --target-env vulkan1.2
void main() {
    subgroupBroadcast(1.0, gl_SubgroupID);
}
// check: Load *(gl_SubgroupID)
// check: GroupNonUniformBroadcast

#version 450
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
// flags: -V --target-env vulkan1.1
void main() {
    uint id = gl_SubgroupID;
    subgroupBroadcast(1.0, id);   // error: invalid-builtin-call
    subgroupClusteredAdd(1.0, 0); // error: invalid-builtin-call
    subgroupClusteredAdd(1.0, 6); // error: invalid-builtin-call
}

#version 450
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_ARB_shader_ballot : require
// flags: -V --target-env vulkan1.1
void main() {
    uint twice = gl_SubgroupSize + gl_SubGroupSizeARB;
}
// check: (gl_SubgroupSize) BuiltIn SubgroupSize
// check-not: gl_SubGroupSizeARB

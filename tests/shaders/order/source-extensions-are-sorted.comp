#version 450
#extension GL_KHR_shader_subgroup_vote : enable
#extension GL_EXT_control_flow_attributes : warn
#extension GL_ARB_gpu_shader_int64 : enable
#extension GL_ARB_gpu_shader_int64 : disable
// check: SourceExtension "GL_ARB_gpu_shader_int64"
// check: SourceExtension "GL_EXT_control_flow_attributes"
// check: SourceExtension "GL_KHR_shader_subgroup_basic"
// check: SourceExtension "GL_KHR_shader_subgroup_vote"
void main() {}

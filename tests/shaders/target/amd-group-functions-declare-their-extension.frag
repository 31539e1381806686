#version 460
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_gcn_shader : require
void main() { addInvocationsAMD(gl_SIMDGroupSizeAMD); }
// check: Extension "SPV_AMD_shader_ballot"
// check: (gl_SIMDGroupSizeAMD) Flat

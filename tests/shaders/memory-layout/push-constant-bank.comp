#version 460
// flags: -V --target-env vulkan1.2
#extension GL_NV_push_constant_bank : require
layout(push_constant, bank = 2, member_offset = 32) uniform Push { uint value; } push;
void main() {}
// check: Capability PushConstantBanksNV
// check: (push) MemberOffsetNV 32
// check: (push) BankNV 2

#version 450
#extension GL_ARB_gpu_shader_int64 : enable
#extension GL_ARB_shader_ballot : enable
void main() {
    ballotARB(true);
}
// check: 11: 10(ivec4) SubgroupBallotKHR
// check: 12: 9(int) CompositeExtract 11 0
// check: 13: 9(int) CompositeExtract 11 1
// check: 15: 14(ivec2) CompositeConstruct 12 13
// check: 8(int64_t) Bitcast 15

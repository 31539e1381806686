#version 450
#extension GL_ARB_post_depth_coverage : require
layout(post_depth_coverage) in;
void main() {}
// check: EarlyFragmentTests
// check: PostDepthCoverage

#version 450
#extension GL_EXT_post_depth_coverage : require
layout(post_depth_coverage) in; // error@none: missing-stage-layout
void main() {}

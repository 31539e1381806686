#version 450
layout(early_fragment_tests) in;
layout(depth_greater) out float gl_FragDepth;
void main() { gl_FragDepth = 1.0; }
// check: ExecutionMode 4 OriginUpperLeft
// check: ExecutionMode 4 EarlyFragmentTests
// check: ExecutionMode 4 DepthReplacing
// check: ExecutionMode 4 DepthGreater

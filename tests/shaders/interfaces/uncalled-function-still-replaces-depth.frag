#version 450
void uncalled() { gl_FragDepth = float(double(gl_FragCoord.z)); }
// check: ExecutionMode 4 DepthReplacing
// check-not: Float64
void main() {}

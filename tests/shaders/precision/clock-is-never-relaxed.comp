#version 450
#extension GL_ARB_shader_clock : require
void main() { mediump uvec2 now = clock2x32ARB(); }
// check: 11: * ReadClockKHR
// check-not: Decorate 11 RelaxedPrecision

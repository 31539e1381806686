#version 450
layout(binding = 0) restrict readonly buffer Source { float given; };
layout(binding = 1, r32f) coherent writeonly uniform image2D target;
// check: MemberDecorate *(Source) 0 Restrict
// check: MemberDecorate *(Source) 0 NonWritable
// check: (target) Coherent
// check: (target) NonReadable
void main() {}

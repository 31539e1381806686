#version 450
// flags: -V --target-env vulkan1.2
struct Bone { mat2 pose; };
layout(binding = 0) uniform Bones { Bone first, second; };
bool c;
void main() { c ? first : second; }
// check: Name 13 "Bone"
// check-not: MemberDecorate 13(Bone)

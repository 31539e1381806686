#version 450
// flags: -V --target-env vulkan1.2
layout(location = 0) invariant out struct Shade { float level; } shade;
bool first;
void main() { first ? shade : shade; }
// check: MemberDecorate * Invariant
// check: MemberDecorate * Invariant
// check: Select

#version 450
// flags: -V --target-env vulkan1.3
void main() { discard; }
// check: DemoteToHelperInvocation
// check-not: Kill

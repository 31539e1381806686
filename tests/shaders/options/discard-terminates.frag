#version 450
// flags: --target-env vulkan1.3 --discard-is-terminate
void main() { discard; }
// check: TerminateInvocation
// check-not: Demote

#version 450
#extension GL_EXT_spec_constant_composites : require
layout(constant_id = 0) const float k = 0.1;
bool g;
void main() { g ? 1 : float(k); }
// check: BranchConditional

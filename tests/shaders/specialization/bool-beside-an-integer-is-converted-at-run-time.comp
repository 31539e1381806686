#version 460
#extension GL_EXT_spec_constant_composites : require
layout(constant_id = 0) const bool on = true;
layout(constant_id = 1) const uint count = 7u;
void main() {
    vec2 a = vec2(count, on);
    vec2 b = vec2(on, 1);
}
// check: Select
// check: CompositeConstruct
// check: Select
// check: CompositeConstruct
// check-not: SpecConstantOp

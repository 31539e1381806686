#version 450
// check: SpecConstantOp 169
// check: SpecConstantComposite
layout(constant_id = 0) const float scale = 1.0;
layout(constant_id = 1) const bool enabled = true;
void main() {
    vec2 both = vec2(scale, enabled);
}

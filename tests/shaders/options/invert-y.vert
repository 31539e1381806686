#version 450
// flags: -V --invert-y
layout(location = 0) in vec4 position;
void main() {
    if (position.w > 0.0)
        gl_Position = position;
}
// check: BranchConditional
// check: Load *(position)
// check: FNegate
// check: Store
// check: Load
// check: Store

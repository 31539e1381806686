#version 460
// flags: -V --invert-y
layout(triangles) in;
layout(location = 0) out vec4 copy;
void main() {
    gl_Position = gl_in[0].gl_Position;
    copy = gl_Position;
}
// check: Load
// check: FNegate
// check: Store
// check: Load
// check: FNegate
// check: Store *(copy)

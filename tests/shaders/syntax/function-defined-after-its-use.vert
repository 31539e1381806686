#version 450
// note@8: declared-later
// note@none: declare-first
void main() {
    gl_Position = corner(0); // error: undeclared-function
    gl_Position += corner(1);
}
vec4 corner(int i) { return vec4(i); }

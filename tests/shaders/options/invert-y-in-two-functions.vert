#version 450
// flags: -V --invert-y
void hide() { gl_Position = vec4(2); }
void main() {
    gl_Position = vec4(0);
    hide();
}
// check: Variable Function
// check: FNegate
// check: FunctionEnd
// check: Variable Function
// check: FNegate

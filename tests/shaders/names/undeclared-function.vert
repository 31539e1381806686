#version 450
void main() {
    gl_Position = project(1.0).xyzw * 2.0; // error: undeclared-function
}

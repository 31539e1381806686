#version 450
float size() { return 1.0; }
void main() {
    gl_PointSize = size; // error: not-a-variable
}

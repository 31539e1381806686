#version 450
float size() { return 1.0; }
void main() {
    float size = 2.0; // note: earlier-declaration
    gl_PointSize = size(); // error: not-a-function
}

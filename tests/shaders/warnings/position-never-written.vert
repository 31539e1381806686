#version 450
// flags: -V -Wall
void main() { // warning: unwritten-output
    gl_PointSize = 1.0;
}

#version 450
// error@5: syntax-error
void main() {
    gl_PointSize = 1.0;

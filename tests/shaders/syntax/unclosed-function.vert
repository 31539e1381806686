#version 450
// error@5: missing-brace
void main() {
    gl_PointSize = 1.0;

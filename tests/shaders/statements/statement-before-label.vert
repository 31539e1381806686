#version 450
void main() {
    switch (gl_VertexIndex) {
        gl_PointSize = 1.0; // error: statement-before-label
    default:
        break;
    }
}

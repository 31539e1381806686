#version 440
void main() {
    bool which;
    mix(1.0, gl_PointSize, which);
    mix(1, gl_VertexIndex, which); // error: needs-version-or-extension
}

#version 450
void main() {
    float radius = 1.0;
    gl_PointSize = raduis; // error: undeclared-name
    // note@none: did-you-mean
}

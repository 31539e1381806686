#version 450
const int count = missing; // error: undeclared-name
float weights[count];
void main() {
    gl_PointSize = weights[count - 1];
}

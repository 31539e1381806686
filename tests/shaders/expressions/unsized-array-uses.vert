#version 450
float weights[];
void main() {
    gl_PointSize = weights[gl_VertexIndex]; // error: unsized-array-indexed
    int count = weights.length(); // error: length-unknown
}

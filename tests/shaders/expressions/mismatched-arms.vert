#version 450
void main() {
    gl_Position = gl_VertexIndex > 0 ? vec4(1.0) : vec3(1.0); // error: mismatched-arms
}

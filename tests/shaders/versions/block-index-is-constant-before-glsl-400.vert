#version 330
// flags: none
uniform Light { vec4 color; } lights[2];
void main() {
    gl_Position = lights[1].color;
    gl_Position = lights[gl_VertexID].color; // error: needs-version-or-extension
}

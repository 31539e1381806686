#version 140
// flags: -l units-of-two-versions.vert.glsl
void finish();
void main() { gl_Position = vec4(0.0); finish(); }

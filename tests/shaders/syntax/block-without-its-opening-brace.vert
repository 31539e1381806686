#version 450
layout(binding = 0) uniform Camera // error: missing-brace
    mat4 view;
} camera;
void main() { gl_Position = camera.view[0]; }

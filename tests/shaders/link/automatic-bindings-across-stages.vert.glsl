#version 450
uniform Camera { mat4 view; } camera;
layout(binding = 1) uniform Scene { vec4 sun; } scene;
uniform sampler2D heights;
void main() { gl_Position = camera.view * scene.sun + texelFetch(heights, ivec2(0), 0); }

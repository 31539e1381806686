#version 450
uniform Camera { mat4 view; } camera;
uniform vec4 shared_offset;
uniform sampler2D heights[2];
void main() { gl_Position = camera.view * shared_offset + texelFetch(heights[1], ivec2(0), 0); }

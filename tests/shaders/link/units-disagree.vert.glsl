#version 450
int scale;
flat out float depth;
uniform Camera { mat3 view; } camera;
float weights[3];
uniform Ground { vec4 tint; };
void main() {}

#version 450
uniform float time;
uniform float scale;
void main() {}

#version 450
uniform sampler2D image; // error: missing-binding
uniform Scene { float time; }; // error: missing-binding
void main() {}

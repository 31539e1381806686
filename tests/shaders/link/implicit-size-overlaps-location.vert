#version 450
layout(location = 0) out vec4 grown[];
layout(location = 2) out vec4 next; // error: locations-collide
void main() { grown[2] = vec4(1); }

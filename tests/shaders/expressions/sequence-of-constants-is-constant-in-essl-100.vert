#version 100
// flags: none
const float scale = (1.0, 2.0);
uniform vec4 items[(7, 2)];
uniform float varied;
const float other = (varied, 2.0); // error: initializer-not-constant
void main() { gl_Position = items[2] * scale; } // error: index-out-of-range

#version 460
// flags: -V -R --aml --amb
struct Material { sampler2D map; };
uniform Material materials[2];
uniform int which;
out vec4 color;
void main() { color = texture(materials[which].map, vec2(0)); } // error: opaque-member-not-constant

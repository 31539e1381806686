#version 460
// flags: -V -R --aml --amb
struct Material { sampler2D maps[2]; vec2 shift; };
uniform Material materials[2];
out vec4 color;
vec4 shade(Material material) { return texture(material.maps[1], material.shift); }
void main() { color = shade(materials[1]); }
// check: MemberName *(Material) 0 "/*maps*/"
// check: FunctionCall *(param) *(materials[1].maps[0]) *(materials[1].maps[1])
// check: Load *(material.maps[1])

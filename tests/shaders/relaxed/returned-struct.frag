#version 460
// flags: -V -R --aml --amb
struct Material { sampler2D map; float gain; };
uniform Material material;
out float gain;
Material current() { return material; }
void main() { gain = current().gain; }
// check: MemberName *(Material) 0 "/*map*/"
// check-not: 0 "map"

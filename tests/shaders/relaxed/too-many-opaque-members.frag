#version 460
// flags: -V -R --aml --amb
struct Atlas { sampler2D pages[300]; };
uniform Atlas atlases[300]; // error: opaque-member-limit
void main() {}

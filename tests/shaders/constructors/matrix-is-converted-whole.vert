#version 450
mat2 m;
void main() { dvec3 v = dvec3(m); }
// check: (f64vec2) FConvert
// check: (f64vec2) FConvert
// check: (f64vec3) CompositeConstruct

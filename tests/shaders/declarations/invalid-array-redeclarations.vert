#version 450
layout(constant_id = 0) const int count = 2;
struct Samples { float values[count]; } samples;
Samples copy = samples; // error: not-a-whole-value
float open[];
const float open[1] = {1.0}; // error: redefinition
out float gl_ClipDistance[2];
noperspective out float gl_CullDistance[2]; // error: qualifier-not-allowed
out gl_PerVertex { float gl_ClipDistance[]; }; // error: invalid-redeclaration
void main() {}

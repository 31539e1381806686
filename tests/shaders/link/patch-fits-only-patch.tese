#version 450
// flags: -V patch-fits-only-patch.tesc.glsl
layout(triangles) in;
layout(location = 0) in vec4 centers[]; // error: location-type-mismatch
layout(location = 1) in vec4 points[];
void main() { gl_Position = centers[0] + points[0]; }

#version 320 es
// flags: none
layout(triangles) in;
in float heights[];
float heights[3]; // error: invalid-redeclaration
out Vertex { float gl_Height; } vertex; // error: reserved-name
centroid uniform Scene { float time; }; // error: qualifier-not-allowed
lowp struct Fog { float density; }; // error: precision-not-allowed
uniform sampler2D albedo;
sampler2D choose() { return albedo; } // error: image-returned
void main() {}

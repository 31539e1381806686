#version 450
// flags: -V --aml
layout(triangles) in;
layout(points, max_vertices = 1) out;
in mat2 basis[];   // check: (basis) Location 0
in dvec4 wide[];   // check: (wide) Location 2
in float last[];   // check: (last) Location 4
out vec4 pair[2];  // check: (pair) Location 0
out vec4 color;    // check: (color) Location 2
void main() {}

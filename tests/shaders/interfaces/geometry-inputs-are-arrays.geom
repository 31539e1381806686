#version 450
layout(triangles) in;
layout(points, max_vertices = 1) out;
layout(location = 0) in vec4 single; // error: must-be-arrayed
layout(location = 1) in vec4 pair[2]; // error: wrong-vertex-count
layout(location = 2) in vec4 triple[3];
void main() {}

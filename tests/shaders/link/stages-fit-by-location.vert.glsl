#version 450
layout(location = 0) out vec3 narrow;
layout(location = 1) out vec4 wide;
layout(location = 2) out vec4 floats;
layout(location = 3) out mat2 matrix;
layout(location = 5) out Out { vec4 a; dvec3 b; };
void main() {}

#version 450
layout(location = 1.5) out vec4 color; // error: not-constant-integer
layout(binding = -1) uniform Scene { float time; }; // error: layout-value-too-small
in bool gl_FrontFacing; // error: invalid-redeclaration
layout(location = 0) patch in float level; // error: wrong-stage
in vec2 uv; // error: missing-location
void main() {}

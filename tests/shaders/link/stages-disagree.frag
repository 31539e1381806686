#version 450
// flags: -l stages-disagree.vert.glsl
in vec3 color;                              // error: linked-type-mismatch
layout(location = 2) in vec2 uv;            // error: linked-qualifier-mismatch
layout(binding = 1) uniform sampler2D maps; // error: linked-qualifier-mismatch
flat in float depth;
in float unwritten;
void main() {}

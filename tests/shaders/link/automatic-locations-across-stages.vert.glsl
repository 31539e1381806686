#version 450
out vec3 ordered;
out vec2 reordered;
layout(location = 7, component = 1) out float namedHere;
out vec4 namedThere;
out Surface { layout(location = 9) vec3 normal; layout(location = 8) vec2 uv; } surface;
void main() {}

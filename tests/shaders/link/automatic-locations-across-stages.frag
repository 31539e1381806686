#version 450
// flags: -V --aml automatic-locations-across-stages.vert.glsl
in Surface { vec3 normal; vec2 uv; } surface;
in float namedHere;
in vec2 reordered;
in vec3 ordered;
layout(location = 0) in vec4 namedThere;
void main() {}

// check: EntryPoint Vertex
// check: (ordered) Location 1
// check: (reordered) Location 2
// check: (namedThere) Location 0
// check: EntryPoint Fragment
// check: (Surface) 0 Location 9
// check: (Surface) 1 Location 8
// check: (namedHere) Location 7
// check: (namedHere) Component 1
// check: (reordered) Location 2
// check: (ordered) Location 1

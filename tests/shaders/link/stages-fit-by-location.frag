#version 450
// flags: -V stages-fit-by-location.vert.glsl
layout(location = 0) in vec4 wider; // error: unwritten-input
layout(location = 1) in vec2 narrower;
layout(location = 2) flat in ivec4 integers; // error: location-type-mismatch
layout(location = 3) in vec2 columns[2];
in In {
    layout(location = 5) vec4 c;
    layout(location = 6) flat dvec4 d; // error: unwritten-input
};
layout(location = 8) in vec4 orphan; // error: unwritten-input
layout(location = 9) in vec4 unusedOrphan;
layout(location = 0) out vec4 color;
void main() { color = wider + narrower.x + integers + columns[1].y + c + vec4(d) + orphan; }

#version 450
// flags: -V passthrough-inputs-reach-fragments.geom.glsl
layout(location = 0) in vec4 passed;
layout(location = 1) in vec4 kept; // error: unwritten-input
layout(location = 0) out vec4 color;
void main() { color = passed + kept; }

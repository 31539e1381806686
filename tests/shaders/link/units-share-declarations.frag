#version 450
// flags: -V -l units-share-declarations.frag.glsl
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Light { vec4 tint; } light;
float weights[];
vec4 shade();
void main() { color = shade() * light.tint * weights[1]; }
// check: "shade("
// check: Constant 6
// check-not: "lamp"

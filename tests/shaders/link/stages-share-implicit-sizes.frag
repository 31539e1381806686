#version 450
// flags: -V -l stages-share-implicit-sizes.vert.glsl
layout(binding = 0) uniform sampler2D maps[];
void main() { textureSize(maps[8], 0); }
// check: EntryPoint Vertex
// check: Constant 9
// check: EntryPoint Fragment

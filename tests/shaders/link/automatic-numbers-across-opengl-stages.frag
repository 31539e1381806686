#version 450
// flags: -G --amb --aml automatic-numbers-across-opengl-stages.vert.glsl
// A texture unit may have a uniform buffer's number, but not another texture's.
uniform sampler2D albedo;
uniform sampler2D gloss;
uniform vec4 shared_offset;
out vec4 color;
void main() { color = texture(albedo, vec2(0)) + texture(gloss, vec2(0)) + shared_offset; }

// check: EntryPoint Vertex
// check: (camera) Binding 0
// check: (shared_offset) Location 0
// check: (heights) Location 1
// check: (heights) Binding 1
// check: EntryPoint Fragment
// check: (albedo) Location 3
// check: (albedo) Binding 0
// check: (gloss) Location 4
// check: (gloss) Binding 3
// check: (shared_offset) Location 0

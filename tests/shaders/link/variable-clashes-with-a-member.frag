#version 450
// flags: -l variable-clashes-with-a-member.vert.glsl
uniform Scene { float time; }; // error: linked-name-clash
uniform Named { float scale; } named;
void main() {}

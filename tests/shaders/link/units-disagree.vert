#version 450
// flags: -l units-disagree.vert.glsl
// error@2: linked-type-mismatch
// error@3: linked-qualifier-mismatch
// error@4: linked-member-mismatch
// error@5: linked-size-mismatch
// error@6: linked-member-name-clash
// error@7: duplicate-function-body
float scale;
out float depth;
uniform Camera { mat4 view; } camera;
float weights[];
uniform Sky { vec4 tint; };
void main() { weights[4] = 1.0; }

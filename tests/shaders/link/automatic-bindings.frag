#version 450
// flags: -V --amb
uniform sampler2D dead;
uniform sampler2D first[3];
layout(binding = 1) uniform sampler2D placed;
uniform sampler2D behind_false;
uniform sampler2D second;
layout(set = 1) uniform sampler2D other_set;
void main() {
    textureSize(second, 0);                  // check: (second) Binding 2
    textureSize(first[0], 0);                // check: (first) Binding 0
    textureSize(other_set, 0);               // check: (other_set) Binding 0
    if (false) textureSize(behind_false, 0); // check: (behind_false) Binding 0
}

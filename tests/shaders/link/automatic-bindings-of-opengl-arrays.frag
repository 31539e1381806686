#version 450
// flags: -G --amb --aml
uniform sampler2D three[3];
layout(binding = 2) uniform sampler2D placed;
uniform sampler2D one;
void main() {
    textureSize(three[0], 0); // check: (three) Location 1
                              // check: (three) Binding 3
    textureSize(one, 0);      // check: (one) Location 4
                              // check: (one) Binding 0
}

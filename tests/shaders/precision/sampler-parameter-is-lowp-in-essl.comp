#version 320 es
layout(binding = 0) uniform highp texture2D picture;
layout(binding = 1) uniform highp sampler state;
void main() {
    bool on;
    textureSize(sampler2D(picture, state), int(on));
}
// check: Decorate 24 RelaxedPrecision
// check: 24: * Select

#version 460
// flags: -V -R --aml --amb
uniform float weights[] = float[](1.0, 2.0, 3.0); // warning: uniform-initializer-ignored
layout(location = 7) uniform float gain; // warning: uniform-location-ignored
void main() {}
// check: (gl_DefaultUniformBlock) 1 Offset 48
// check-not: Location

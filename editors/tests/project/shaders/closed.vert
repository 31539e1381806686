#version 450
#extension GL_GOOGLE_include_directive : require
#include "light.glsl"

void main() {
    gl_Position = vec4(falloff(Light(vec3(0.0), 1.0), vec3(0.5)));
}

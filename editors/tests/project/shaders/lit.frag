#version 450
#extension GL_GOOGLE_include_directive : require
#include "light.glsl"

layout(binding = 0) uniform Scene { Light lights[LIGHT_COUNT]; };
layout(location = 0) in vec3 point;
layout(location = 0) out vec4 color;

#ifdef FOG
const float density = 0.5;
#endif

void main() {
    color = vec4(falloff(lights[0], point) * brightness);
}

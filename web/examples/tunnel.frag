#version 460

// Set this under "Defines", above.
#ifndef TWIST
#define TWIST 0.0
#endif

layout(set = 0, binding = 0) uniform Frame {
    float time;
    vec2 resolution;
    vec2 mouse;
} frame;

// In the preview, every texture is a checkerboard.
layout(set = 1, binding = 0) uniform sampler2D wall;

layout(location = 0) out vec4 color;

const float PI = 3.14159265;

void main()
{
    vec2 p = (gl_FragCoord.xy - frame.mouse) / frame.resolution.y;
    float depth = 0.25 / max(length(p), 0.001);
    float turn = atan(p.y, p.x) / PI + TWIST * depth;
    vec3 paint = texture(wall, vec2(turn, depth + 0.2 * frame.time)).rgb;
    color = vec4(paint * exp(0.25 - 0.9 * depth), 1.0);
}

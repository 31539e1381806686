#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/color.glsl"

layout(binding = 0) uniform sampler2D source;
layout(push_constant) uniform Settings { float threshold, knee; };

layout(location = 0) in vec2 uv;
layout(location = 0) out vec3 outColor;

#define TAP(x, y) compress(textureOffset(source, uv, ivec2(x, y)).rgb)
#define CORNERS(d) (TAP(-d, -d) + TAP(d, -d) + TAP(-d, d) + TAP(d, d))
#define SIDES(d) (TAP(-d, 0) + TAP(d, 0) + TAP(0, -d) + TAP(0, d))

void main()
{
    vec3 color = uncompress((TAP(0, 0) + CORNERS(1)) / 8 + SIDES(2) / 16 + CORNERS(2) / 32);
    float brightness = maxComponent(color);
    float soft = square(clamp(brightness - threshold + knee, 0.0, 2.0 * knee)) / (4.0 * knee);
    outColor = color * max(soft, brightness - threshold) / max(brightness, EPSILON);
}

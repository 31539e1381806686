#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/color.glsl"
#include "../include/random.glsl"

layout(constant_id = 0) const int CURVE = 1;
layout(constant_id = 1) const bool USES_GRADING = true;

layout(binding = 0) uniform sampler2D scene;
layout(binding = 1) uniform sampler2D bloom;
layout(binding = 2) uniform sampler3D grading;
layout(push_constant) uniform Settings {
    float exposure, bloomAmount, vignette, fringe;
    uint frameIndex;
} settings;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

vec3 applyCurve(vec3 color)
{
    switch (CURVE) {
    case 0:
        return color / (1.0 + luminance(color));
    case 1:
        return 1.0 - exp(-color);
    case 2: {
        vec3 toe = pow(color, vec3(1.4));
        return toe / (toe + 0.35);
    }
    }
    return color;
}

void main()
{
    vec2 fromCenter = uv - 0.5;
    vec3 color;
    for (int channel = 0; channel < 3; ++channel)
        color[channel] = texture(scene, uv + fromCenter * settings.fringe * (channel - 1))[channel];
    color = mix(color, texture(bloom, uv).rgb, settings.bloomAmount);
    color *= exp2(settings.exposure) * (1.0 - settings.vignette * dot(fromCenter, fromCenter));
    color = linearToSrgb(saturate(applyCurve(color)));
    if (USES_GRADING) {
        vec3 size = textureSize(grading, 0);
        color = texture(grading, (color * (size - 1.0) + 0.5) / size).rgb;
    }
    uint state = seedFor(uvec2(gl_FragCoord.xy), settings.frameIndex);
    float dither = nextRandom(state);
    dither -= nextRandom(state);
    outColor = vec4(color + dither / 255.0, 1.0);
}

#version 460
#extension GL_GOOGLE_include_directive : require

// Edit anything: it is compiled at each keystroke, here in your browser.
// Put the cursor on a line to see the instructions that it becomes.

#include "noise.glsl"

layout(push_constant) uniform Frame {
    vec2 resolution;
    vec2 mouse;
    float time;
};

layout(location = 0) out vec4 color;

const vec3 GREEN = vec3(0.05, 1.0, 0.45);
const vec3 VIOLET = vec3(0.55, 0.12, 1.0);

// A sheet of light: a sharp, winding hem, with rays that fade upwards.
vec3 curtain(vec2 p, float seed)
{
    float drift = 0.12 * time + seed;
    float x = p.x + 0.12 * sin(3.0 * p.x + 2.0 * drift) - 0.1 * p.x * p.y;
    float hem = 0.4 * noise(vec2(1.4 * x + drift, seed)) + 0.06 * x;
    float height = p.y - hem;
    float rays = fbm(vec2(26.0 * x, 0.4 * time + seed));
    float glow = exp(-max(height, 0.0) * mix(13.0, 3.0, rays));
    glow *= mix(exp(min(height, 0.0) * 70.0), exp(min(height, 0.0) * 9.0), 0.2);
    glow *= smoothstep(0.1, 0.9, noise(vec2(1.8 * x - drift, 3.0 * seed)));
    return mix(GREEN, VIOLET, smoothstep(0.02, 0.33, height)) * glow * (0.4 + rays);
}

float stars(vec2 p)
{
    vec2 cell = floor(60.0 * p);
    vec2 center = cell + 0.2 + 0.6 * vec2(hash(cell), hash(cell + 7.0));
    float twinkle = 0.7 + 0.3 * sin(2.0 * time + 40.0 * hash(cell));
    float spot = 1.0 - smoothstep(0.0, 0.2, distance(60.0 * p, center));
    return spot * twinkle * pow(hash(cell + 3.0), 22.0);
}

vec3 landscape(vec2 p)
{
    vec3 light = mix(vec3(0.012, 0.045, 0.075), vec3(0.002, 0.003, 0.015), sqrt(p.y));
    light += stars(p);
    for (int i = 0; i < 3; i++) {
        float far = float(i);
        light += curtain(p * (1.0 + 0.45 * far) - vec2(0.0, 0.16), 5.0 + 4.0 * far) / (1.0 + far);
    }
    for (int i = 0; i < 2; i++) {
        float near = float(i);
        float ridge = fbm(vec2(3.0 * p.x + 9.0 * near, 1.5)) * (0.2 + 0.14 * near * abs(p.x));
        float rock = smoothstep(0.0, 2.0 / resolution.y, ridge - 0.1 * near - p.y);
        light = mix(light, vec3(0.004, 0.016, 0.028) * (1.0 - 0.85 * near), rock);
    }
    return light;
}

void main()
{
    vec2 pixel = vec2(gl_FragCoord.x, resolution.y - gl_FragCoord.y);
    vec2 p = (pixel - vec2(0.5, 0.27) * resolution) / resolution.y;
    p.x += 0.3 * (mouse.x / resolution.x - 0.5);

    // Below the shore, the lake mirrors the sky through its ripples.
    float depth = max(-p.y, 0.0);
    float ripple = noise(vec2(2.0 * p.x, 9.0) / (depth + 0.12) + time) - 0.5;
    p += vec2(0.1, 0.25) * depth * ripple;
    vec3 light = landscape(vec2(p.x, abs(p.y) * (1.0 + 2.0 * depth)));
    if (depth > 0.0)
        light *= 0.5 - depth;

    color = vec4(pow(1.0 - exp(-1.4 * light), vec3(1.0 / 2.2)), 1.0);
}

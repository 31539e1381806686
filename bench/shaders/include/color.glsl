#ifndef COLOR_GLSL
#define COLOR_GLSL

#include "math.glsl"

float luminance(vec3 color)
{
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 linearToSrgb(vec3 color)
{
    vec3 curve = 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, color * 12.92, lessThan(color, vec3(0.0031308)));
}

vec3 srgbToLinear(vec3 color)
{
    vec3 curve = pow((color + 0.055) / 1.055, vec3(2.4));
    return mix(curve, color / 12.92, lessThan(color, vec3(0.04045)));
}

const mat3 RGB_TO_YCOCG = mat3(0.25, 0.5, -0.25, 0.5, 0.0, 0.5, 0.25, -0.5, -0.25);
const mat3 YCOCG_TO_RGB = mat3(1.0, 1.0, 1.0, 1.0, 0.0, -1.0, -1.0, 1.0, -1.0);

// Compresses highlights so that one bright sample cannot dominate an average.
vec3 compress(vec3 color)
{
    return color / (1.0 + maxComponent(color));
}

vec3 uncompress(vec3 color)
{
    return color / max(1.0 - maxComponent(color), EPSILON);
}

#endif

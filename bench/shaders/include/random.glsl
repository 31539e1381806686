#ifndef RANDOM_GLSL
#define RANDOM_GLSL

#include "math.glsl"

uint scramble(uint value)
{
    value ^= value >> 16;
    value *= 0x9E3779B1u;
    value ^= value >> 13;
    value *= 0x85EBCA77u;
    return value ^ (value >> 16);
}

uint seedFor(uvec2 pixel, uint frameIndex)
{
    return scramble(pixel.x + scramble(pixel.y + scramble(frameIndex)));
}

// From 0 up to 1.
float nextRandom(inout uint state)
{
    state = scramble(state + 1u);
    return uintBitsToFloat(0x3F800000u | state >> 9) - 1.0;
}

vec2 hammersley(uint index, uint count)
{
    return vec2(float(index) / float(count), float(bitfieldReverse(index)) * exp2(-32.0));
}

// A point of a sunflower spiral in the unit disc.
vec2 spiralPoint(int index, int count, float rotation)
{
    const float goldenAngle = PI * (3.0 - sqrt(5.0));
    float angle = index * goldenAngle + rotation;
    return sqrt((index + 0.5) / count) * vec2(cos(angle), sin(angle));
}

vec3 cosineDirection(vec2 u)
{
    float angle = TAU * u.y;
    return vec3(sqrt(u.x) * vec2(cos(angle), sin(angle)), sqrt(1.0 - u.x));
}

float latticeValue(ivec2 cell)
{
    return float(seedFor(uvec2(cell), 0u) & 0xFFFFu) / 65535.0;
}

float valueNoise(vec2 position)
{
    ivec2 cell = ivec2(floor(position));
    vec2 blend = smoothstep(0.0, 1.0, fract(position));
    float bottom = mix(latticeValue(cell), latticeValue(cell + ivec2(1, 0)), blend.x);
    float top = mix(latticeValue(cell + ivec2(0, 1)), latticeValue(cell + 1), blend.x);
    return mix(bottom, top, blend.y);
}

float fractalNoise(vec2 position, int octaves)
{
    const mat2 turn = mat2(1.6, 1.2, -1.2, 1.6);
    float sum = 0.0;
    for (float weight = 0.5; octaves > 0; octaves--, weight *= 0.5) {
        sum += weight * valueNoise(position);
        position = turn * position;
    }
    return sum;
}

#endif

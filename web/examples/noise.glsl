// Value noise, from 0 to 1.

float hash(vec2 cell)
{
    uvec2 bits = uvec2(ivec2(cell));
    uint h = bits.x * 0x9E3779B1u ^ bits.y * 0x85EBCA77u;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return float(h >> 8) / float(1 << 24);
}

float noise(vec2 p)
{
    vec2 cell = floor(p);
    vec2 blend = smoothstep(0.0, 1.0, p - cell);
    float below = mix(hash(cell), hash(cell + vec2(1, 0)), blend.x);
    float above = mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), blend.x);
    return mix(below, above, blend.y);
}

// Octaves of it, each twice as fine and half as strong.
float fbm(vec2 p)
{
    float sum = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < 5; octave++) {
        sum += weight * noise(p);
        p = 2.0 * p + 17.0;
        weight *= 0.45;
    }
    return sum;
}

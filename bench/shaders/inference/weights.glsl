#include "formats.glsl"

layout (binding = 0) readonly buffer Weights { GROUP groups[]; };
#if defined(GROUP_IN_PAIRS)
layout (binding = 0) readonly buffer WeightsInPairs { GROUP_IN_PAIRS pairs[]; };
#endif

// Four weights, from `at` on.
#if defined(IS_HALVES)
vec4 decode(const uint group, const uint at) {
    return vec4(groups[group].values[at], groups[group].values[at + 1],
                groups[group].values[at + 2], groups[group].values[at + 3]);
}
#elif defined(IS_BYTES)
vec4 decode(const uint group, const uint at) {
    const i8vec2 first = unpack8(int32_t(pairs[group].values[at / 2])).xy;
    const i8vec2 second = unpack8(int32_t(pairs[group].values[at / 2 + 1])).xy;
    return vec4(first.x, first.y, second.x, second.y) * float(groups[group].scale);
}
#elif defined(IS_NIBBLES)
vec4 decode(const uint group, const uint at) {
    const uint bits = uint(pairs[group].values[at / 4]);
    const vec2 line = vec2(groups[group].line);
    return vec4(bits & 0xF, (bits >> 4) & 0xF, (bits >> 8) & 0xF, bits >> 12) * line.x + line.y;
}
#elif defined(IS_SEXTETS)
vec4 decode(const uint group, const uint at) {
    const uint low = uint(groups[group].low[at / 2]) | (uint(groups[group].low[at / 2 + 1]) << 8);
    const uint high = uint(groups[group].high[at / 4]);
    const float scale = float(groups[group].scale) * float(int(groups[group].runs[at / 16]));
    vec4 weights;
    [[unroll]] for (int i = 0; i < 4; ++i) {
        const int value = int(((low >> (4 * i)) & 15) | (((high >> (2 * i)) & 3) << 4));
        weights[i] = scale * (value - 32);
    }
    return weights;
}
#elif defined(IS_CODEBOOK)
vec4 decode(const uint group, const uint at) {
    const u8vec4 entry = unpack8(codebook[uint(groups[group].codes[at / 4]) & 63]);
    const uint signs = uint(groups[group].signs[at / 16]) >> (at % 16);
    return float(groups[group].scale) * vec4((signs & 1) != 0 ? -float(entry.x) : float(entry.x),
                                             (signs & 2) != 0 ? -float(entry.y) : float(entry.y),
                                             (signs & 4) != 0 ? -float(entry.z) : float(entry.z),
                                             (signs & 8) != 0 ? -float(entry.w) : float(entry.w));
}
#endif

REAL4 weightsAt(const uint index) {
    return REAL4(decode(index / GROUP_SIZE, index % GROUP_SIZE));
}

#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/frame.glsl"
#include "../include/random.glsl"

layout(constant_id = 0) const int SAMPLE_COUNT = 24;
layout(constant_id = 1) const float RADIUS = 0.6;

layout(set = 1, binding = 0) uniform sampler2D depths;
layout(set = 1, binding = 1) uniform sampler2D normals;

layout(location = 0) in vec2 uv;
layout(location = 0) out float outOpenness;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 position = positionAt(uv, texelFetch(depths, pixel, 0).r);
    mat3 basis = basisAround(decodeNormal(texelFetch(normals, pixel, 0).xy));
    uint state = seedFor(pixel, frame.index);
    float hidden = 0.0;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        float reach = nextRandom(state);
        vec3 direction = basis * cosineDirection(hammersley(i, SAMPLE_COUNT));
        vec3 probe = project(frame.viewProjection, position + direction * RADIUS * square(reach));
        if (any(lessThan(probe.xy, vec2(0.0))) || any(greaterThan(probe.xy, vec2(1.0))))
            continue;
        float gap = linearDepth(probe.z) - linearDepth(textureLod(depths, probe.xy, 0.0).r);
        hidden += step(0.02, gap) * smoothstep(0.0, 1.0, RADIUS / abs(gap));
    }
    outOpenness = 1.0 - hidden / float(SAMPLE_COUNT);
}

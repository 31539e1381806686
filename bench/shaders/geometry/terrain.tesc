#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/frame.glsl"

layout(vertices = 4) out;

layout(push_constant) uniform Terrain {
    float height;
    float pixelsPerEdge;
} terrain;

// Neighbouring patches must agree on an edge to the last bit.
float levelOfEdge(int from, int to)
{
    vec3 a = gl_in[from].gl_Position.xyz, b = gl_in[to].gl_Position.xyz;
    precise float pixels = distance(a, b) * frame.projection[1][1] * frame.resolution.y /
                           distance(0.5 * (a + b), frame.eye);
    return clamp(pixels / terrain.pixelsPerEdge, 1.0, float(gl_MaxTessGenLevel));
}

void main()
{
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    if (gl_InvocationID != 0)
        return;
    vec3 center = mix(gl_in[0].gl_Position.xyz, gl_in[2].gl_Position.xyz, 0.5);
    float radius = distance(center, gl_in[0].gl_Position.xyz) + terrain.height;
    float shown = float(isInFrustum(center, radius));
    for (int edge = 0; edge < 4; ++edge)
        gl_TessLevelOuter[edge] = shown * levelOfEdge((edge + 3) % 4, edge);
    gl_TessLevelInner[0] = max(gl_TessLevelOuter[1], gl_TessLevelOuter[3]);
    gl_TessLevelInner[1] = max(gl_TessLevelOuter[0], gl_TessLevelOuter[2]);
}

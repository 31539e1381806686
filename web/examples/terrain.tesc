#version 460
#extension GL_GOOGLE_include_directive : require

#include "view.glsl"

layout(vertices = 4) out;

layout(constant_id = 0) const float DETAIL = 400.0;

// An edge's level depends only on its ends, so that neighbours agree and leave no cracks.
float level(int from, int to)
{
    vec3 middle = 0.5 * (gl_in[from].gl_Position.xyz + gl_in[to].gl_Position.xyz);
    return clamp(DETAIL / distance(view.eye, middle), 1.0, 64.0);
}

void main()
{
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    if (gl_InvocationID == 0) {
        gl_TessLevelOuter = float[](level(0, 2), level(0, 1), level(1, 3), level(2, 3));
        gl_TessLevelInner[0] = max(gl_TessLevelOuter[1], gl_TessLevelOuter[3]);
        gl_TessLevelInner[1] = max(gl_TessLevelOuter[0], gl_TessLevelOuter[2]);
    }
}

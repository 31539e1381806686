#version 460
#extension GL_GOOGLE_include_directive : require

#include "view.glsl"

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

layout(location = 0) in float radius[]; // in pixels

layout(location = 0) out vec2 uv;

void main()
{
    vec4 center = view.viewProjection * gl_in[0].gl_Position;
    vec2 reach = 2.0 * radius[0] / view.viewport * center.w;
    for (int corner = 0; corner < 4; corner++) {
        uv = vec2(corner & 1, corner >> 1);
        gl_Position = center + vec4((2.0 * uv - 1.0) * reach, 0.0, 0.0);
        EmitVertex();
    }
}

#version 460
#extension GL_GOOGLE_include_directive : require

#include "view.glsl"

layout(quads, fractional_even_spacing, ccw) in;

layout(set = 1, binding = 0) uniform sampler2D heights;

layout(push_constant) uniform Terrain {
    vec2 extent;
    float peak;
} terrain;

layout(location = 0) out vec2 uv;

void main()
{
    vec4 near = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x);
    vec4 far = mix(gl_in[2].gl_Position, gl_in[3].gl_Position, gl_TessCoord.x);
    vec4 world = mix(near, far, gl_TessCoord.y);
    uv = world.xz / terrain.extent;
    world.y += terrain.peak * textureLod(heights, uv, 0.0).r;
    gl_Position = view.viewProjection * world;
}

#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/frame.glsl"
#include "../include/random.glsl"

#define VARYING out
#include "../include/varyings.glsl"

layout(quads, fractional_odd_spacing, cw) in;

layout(push_constant) uniform Terrain { float height; } terrain;

float heightAt(vec2 place)
{
    return terrain.height * fractalNoise(place * 0.01, 7);
}

void main()
{
    vec4 near = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x);
    vec4 far = mix(gl_in[3].gl_Position, gl_in[2].gl_Position, gl_TessCoord.x);
    vec3 position = mix(near, far, gl_TessCoord.y).xyz;
    position.y = heightAt(position.xz);

    const vec2 stride = vec2(0.25, 0.0);
    vec2 slope = vec2(heightAt(position.xz + stride.xy), heightAt(position.xz + stride.yx));
    slope = (slope - position.y) / stride.x;

    varyings.position = position;
    varyings.normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    varyings.tangent = vec4(normalize(vec3(1.0, slope.x, 0.0)), 1.0);
    varyings.uv = position.xz / 16.0;
    varyings.material = length(slope) > 0.8 ? 1u : 0u;
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}

#version 460

// The preview sets uniforms of these names, in any block.
layout(push_constant) uniform Frame {
    vec2 resolution;
    vec2 mouse;
    float time;
};

layout(location = 0) out vec4 color;

void main()
{
    vec2 uv = gl_FragCoord.xy / resolution;
    color = vec4(uv, 0.6 + 0.4 * sin(time), 1.0);
}

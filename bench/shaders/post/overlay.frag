#version 310 es
precision mediump float;

layout(binding = 0) uniform sampler2D glyphs;
layout(push_constant) uniform Style {
    vec4 outline;
    highp float outlineWidth;
} style;

layout(location = 0) in highp vec2 uv;
layout(location = 1) in lowp vec4 tint;
layout(location = 0) out lowp vec4 outColor;

float median(vec3 v)
{
    return max(min(v.r, v.g), min(max(v.r, v.g), v.b));
}

void main()
{
    float inside = median(texture(glyphs, uv).rgb) - 0.5;
    float softness = fwidth(inside);
    vec4 color = mix(style.outline, tint, smoothstep(-softness, softness, inside));
    color.a *= smoothstep(-softness, softness, inside + style.outlineWidth);
    outColor = vec4(color.rgb * color.a, color.a);
}

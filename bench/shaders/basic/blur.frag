#version 450

#define RADIUS 4

layout(constant_id = 0) const bool IS_VERTICAL = false;
layout(binding = 0) uniform sampler2D source;

layout(location = 0) in vec2 coord;
layout(location = 0) out vec4 result;

void main()
{
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec2 stride = IS_VERTICAL ? vec2(0.0, texel.y) : vec2(texel.x, 0.0);
    vec3 sum = vec3(0.0);
    float total = 0.0;
    for (int i = -RADIUS; i <= RADIUS; i++) {
        float weight = exp(-0.2 * float(i * i));
        sum += texture(source, coord + stride * i).rgb * weight;
        total += weight;
    }
    result.rgb = sum / total;
    result.a = 1.0;
}

#version 460

// Press "Fix" below, or Ctrl+. on a line.

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

layout(binding = 0) uniform sampler2D albedo;

void main()
{
    vec3 normal = vec3(uv - 0.5, 0.3);
    normalize(normal);

    float brightness = max(normal.z, 0.0)
    vec3 paint = vec3(0.2, 0.1, 0.3);
    if (uv.x > 0.5)
        paint = texture(albedo, uv).rgb;

    [[unroll]] for (int i = 0; i < 2; i++)
        paint *= 1.2 + brightnes;

    color = vec4(pow(paint, vec3(1 / 2)), 1.0);
}

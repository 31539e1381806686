#version 450

// A textured surface under one directional light.

layout(set = 0, binding = 0) uniform Light {
    vec3 direction;
    vec3 color;
} light;

layout(set = 0, binding = 1) uniform sampler2D albedo;

layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;

layout(location = 0) out vec4 color;

void main()
{
    float diffuse = max(dot(normalize(normal), -light.direction), 0.0);
    color = vec4(texture(albedo, uv).rgb * light.color * diffuse, 1.0);
}

#version 450

layout(set = 1, binding = 0) uniform sampler2D albedoMap;

layout(location = 0) in vec3 viewNormal;
layout(location = 1) in vec2 surfaceCoord;
layout(location = 2) in vec3 surfaceTint;
layout(location = 3) in vec3 toEye;
layout(location = 4) in vec3 toSun;

layout(location = 0) out vec4 result;

void main()
{
    vec4 albedo = texture(albedoMap, surfaceCoord);
    if (albedo.a < 0.5) {
        discard;
    }
    // Blinn's highlight over a wrapped diffuse term
    vec3 n = normalize(viewNormal);
    vec3 l = normalize(toSun);
    vec3 h = normalize(l + normalize(toEye));
    float lit = max(dot(n, l) * 0.8 + 0.2, 0.05);
    float shine = pow(max(dot(n, h), 0.0), 48.0);
    result = vec4(albedo.rgb * surfaceTint * lit + vec3(shine), 1.0);
}

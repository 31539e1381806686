#ifndef ENVIRONMENT_GLSL
#define ENVIRONMENT_GLSL

#include "brdf.glsl"
#include "frame.glsl"

layout(set = 0, binding = 7) uniform Environment {
    vec4 harmonics[9];
    vec3 fogColor;
    float fogDensity;
    float fogFalloff;
} environment;
layout(set = 0, binding = 8) uniform samplerCube radianceMap;
layout(set = 0, binding = 9) uniform sampler2D brdfTable;

vec3 irradiance(vec3 n)
{
    float basis[9] = float[](1.0, n.y, n.z, n.x, n.x * n.y, n.y * n.z, 3.0 * n.z * n.z - 1.0,
                             n.x * n.z, n.x * n.x - n.y * n.y);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < basis.length(); ++i)
        sum += environment.harmonics[i].rgb * basis[i];
    return max(sum, 0.0);
}

vec3 shadeAmbient(const Surface surface, float occlusion)
{
    float normalDotEye = saturate(dot(surface.normal, surface.toEye));
    float level = surface.roughness * (textureQueryLevels(radianceMap) - 1);
    vec3 radiance = textureLod(radianceMap, reflect(-surface.toEye, surface.normal), level).rgb;
    vec2 scaleAndBias = textureLod(brdfTable, vec2(normalDotEye, surface.roughness), 0.0).rg;
    return occlusion * (surface.diffuse * irradiance(surface.normal) +
                        radiance * (surface.reflectance * scaleAndBias.x + scaleAndBias.y));
}

// The fog thins out exponentially with height.
vec3 applyFog(vec3 color, vec3 position)
{
    vec3 ray = position - frame.eye;
    float rise = environment.fogFalloff * ray.y;
    float amount = environment.fogDensity * exp(-environment.fogFalloff * frame.eye.y) * length(ray);
    if (abs(rise) > EPSILON)
        amount *= (1.0 - exp(-rise)) / rise;
    float glow = pow(max(dot(normalize(ray), frame.sunDirection), 0.0), 8.0);
    return mix(mix(environment.fogColor, frame.sunColor, glow), color, exp(-amount));
}

#endif

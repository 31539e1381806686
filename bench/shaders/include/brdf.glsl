#ifndef BRDF_GLSL
#define BRDF_GLSL

#include "math.glsl"

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 toEye;
    vec3 diffuse;
    vec3 reflectance; // at normal incidence
    float roughness;
    float coat;
};

Surface makeSurface(vec3 position, vec3 normal, vec3 eye, vec3 color, float metal, float roughness)
{
    return Surface(position, normal, normalize(eye - position), color * (1.0 - metal),
                   mix(vec3(0.04), color, metal), clamp(roughness, 0.045, 1.0), 0.0);
}

float distributionGgx(float normalDotHalf, float alpha)
{
    float spread = square(normalDotHalf) * (square(alpha) - 1.0) + 1.0;
    return square(alpha) / (PI * square(spread));
}

// Smith's masking and shadowing, with the denominator of the microfacet model.
float visibility(float normalDotEye, float normalDotLight, float alpha)
{
    float towardsEye = normalDotLight * sqrt(mix(square(normalDotEye), 1.0, square(alpha)));
    float towardsLight = normalDotEye * sqrt(mix(square(normalDotLight), 1.0, square(alpha)));
    return 0.5 / max(towardsEye + towardsLight, EPSILON);
}

vec3 fresnel(vec3 reflectance, float cosine)
{
    return reflectance + (1.0 - reflectance) * pow5(1.0 - cosine);
}

float fresnel(float reflectance, float cosine)
{
    return reflectance + (1.0 - reflectance) * pow5(1.0 - cosine);
}

// The share of the light from one direction that reaches the eye.
vec3 reflected(const Surface surface, vec3 toLight)
{
    float normalDotLight = dot(surface.normal, toLight);
    if (normalDotLight <= 0.0)
        return vec3(0.0);
    vec3 halfway = normalize(surface.toEye + toLight);
    float normalDotEye = abs(dot(surface.normal, surface.toEye)) + EPSILON;
    float normalDotHalf = saturate(dot(surface.normal, halfway));
    float lightDotHalf = saturate(dot(toLight, halfway));
    float alpha = square(surface.roughness);

    vec3 mirrored = fresnel(surface.reflectance, lightDotHalf);
    vec3 result = (1.0 - mirrored) * surface.diffuse / PI +
                  mirrored * distributionGgx(normalDotHalf, alpha) *
                      visibility(normalDotEye, normalDotLight, alpha);
#ifdef CLEAR_COAT
    float coat = surface.coat * fresnel(0.04, lightDotHalf);
    result = result * (1.0 - coat) +
             coat * distributionGgx(normalDotHalf, 0.01) * 0.25 / square(lightDotHalf);
#endif
    return result * normalDotLight;
}

// A microfacet's normal in tangent space, as likely as the distribution makes it.
vec3 sampleGgx(vec2 u, float alpha)
{
    float cosine = sqrt((1.0 - u.y) / (1.0 + (square(alpha) - 1.0) * u.y));
    float sine = sqrt(1.0 - square(cosine));
    return vec3(sine * cos(TAU * u.x), sine * sin(TAU * u.x), cosine);
}

#endif

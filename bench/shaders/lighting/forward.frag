#version 460
#extension GL_GOOGLE_include_directive : require

// The benchmark permutes SHADOW_QUALITY, NORMAL_MAP, PARALLAX, CLEAR_COAT, ALPHA_TEST and FOG.

#include "../include/material.glsl"
#include "../include/color.glsl"
#include "../include/environment.glsl"
#include "../include/lights.glsl"
#include "../include/shadows.glsl"

#define VARYING in
#include "../include/varyings.glsl"

layout(location = 0) out vec4 outColor;

mat3 tangentFrame()
{
    vec3 normal = normalize(gl_FrontFacing ? varyings.normal : -varyings.normal);
    vec3 tangent = normalize(varyings.tangent.xyz - normal * dot(normal, varyings.tangent.xyz));
    return mat3(tangent, cross(normal, tangent) * varyings.tangent.w, normal);
}

#ifdef PARALLAX
// Marches through the height map until the ray is below it.
vec2 displace(const Material material, vec2 uv, vec3 toEye)
{
    float stepCount = mix(32.0, 8.0, toEye.z);
    vec2 stride = toEye.xy / toEye.z * material.heightScale / stepCount;
    vec2 dx = dFdx(uv), dy = dFdy(uv);
    float rayHeight = 1.0, gap = 0.0, previousGap;
    do {
        previousGap = gap;
        uv -= stride;
        rayHeight -= 1.0 / stepCount;
        gap = rayHeight - textureGrad(textures[nonuniformEXT(material.heightMap)], uv, dx, dy).r;
    } while (gap > 0.0 && rayHeight > 0.0);
    return uv + stride * gap / (gap - previousGap);
}
#endif

void main()
{
    Material material = materials[varyings.material];
    mat3 basis = tangentFrame();
    vec2 uv = varyings.uv;
#ifdef PARALLAX
    uv = displace(material, uv, normalize((frame.eye - varyings.position) * basis));
#endif

    vec4 color = material.color * sampleMap(material.colorMap, uv, vec4(1.0));
#ifdef ALPHA_TEST
    color.a = (color.a - material.alphaCutoff) / max(fwidth(color.a), EPSILON) + 0.5;
    if (color.a <= 0.0)
        discard;
#endif

    vec3 normal = basis[2];
#ifdef NORMAL_MAP
    vec2 slope = sampleMap(material.normalMap, uv, vec4(0.5)).xy * 2.0 - 1.0;
    normal = normalize(basis * vec3(slope, sqrt(saturate(1.0 - dot(slope, slope)))));
#endif

    vec3 packed = sampleMap(material.surfaceMap, uv, vec4(1.0)).rgb;
    Surface surface = makeSurface(varyings.position, normal, frame.eye, color.rgb,
                                  material.metal * packed.b, material.roughness * packed.g);
    surface.coat = material.coat;

    float depth = linearDepth(gl_FragCoord.z);
    vec3 result = material.emission + shadeAmbient(surface, packed.r);
    result += frame.sunColor * reflected(surface, frame.sunDirection) *
              sunVisibility(surface.position, basis[2], depth, uvec2(gl_FragCoord.xy));
    result += shadeCluster(surface, clusterAt(gl_FragCoord.xy / frame.resolution, depth));
#ifdef FOG
    result = applyFog(result, surface.position);
#endif
    outColor = vec4(result, saturate(color.a));
}

#version 460
#extension GL_GOOGLE_include_directive : require

#include "../include/brdf.glsl"
#include "../include/random.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 0) const uint SAMPLE_COUNT = 512;

layout(binding = 0) uniform samplerCube source;
layout(binding = 1, rgba16f) uniform writeonly imageCube target;
layout(push_constant) uniform Level { float roughness; };

const mat3 FACES[6] = {
    mat3(0, 0, -1, 0, -1, 0, 1, 0, 0), mat3(0, 0, 1, 0, -1, 0, -1, 0, 0),
    mat3(1, 0, 0, 0, 0, 1, 0, 1, 0),   mat3(1, 0, 0, 0, 0, -1, 0, -1, 0),
    mat3(1, 0, 0, 0, -1, 0, 0, 0, 1),  mat3(-1, 0, 0, 0, -1, 0, 0, 0, -1),
};

void main()
{
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    vec2 onFace = (texel.xy + 0.5) / imageSize(target) * 2.0 - 1.0;
    vec3 normal = normalize(FACES[texel.z] * vec3(onFace, 1.0));
    mat3 basis = basisAround(normal);
    float alpha = square(roughness);
    float texelAngle = 4.0 * PI / (6.0 * square(float(textureSize(source, 0).x)));

    vec4 sum = vec4(0.0);
    for (uint i = 0u; i < SAMPLE_COUNT; i++) {
        vec3 facet = sampleGgx(hammersley(i, SAMPLE_COUNT), alpha);
        vec3 toLight = reflect(-normal, basis * facet);
        float weight = dot(normal, toLight);
        if (weight > 0.0) {
            float sampleAngle = 4.0 / (SAMPLE_COUNT * distributionGgx(facet.z, alpha) + EPSILON);
            float level = roughness == 0.0 ? 0.0 : 0.5 * log2(sampleAngle / texelAngle);
            sum += weight * vec4(textureLod(source, toLight, level).rgb, 1.0);
        }
    }
    imageStore(target, texel, sum / sum.w);
}

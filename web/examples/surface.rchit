#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_buffer_reference : require

layout(buffer_reference) readonly buffer Normals { vec3 at[]; };

layout(shaderRecordEXT) buffer Material {
    Normals normals;
    vec3 albedo;
} material;

layout(location = 0) rayPayloadInEXT vec3 radiance;
hitAttributeEXT vec2 barycentric;

void main()
{
    vec3 weights = vec3(1.0 - barycentric.x - barycentric.y, barycentric);
    vec3 normal = vec3(0.0);
    for (int corner = 0; corner < 3; corner++)
        normal += weights[corner] * material.normals.at[3 * gl_PrimitiveID + corner];
    normal = normalize(normal * mat3(gl_WorldToObjectEXT));
    radiance = material.albedo * (0.5 + 0.5 * normal.y);
}

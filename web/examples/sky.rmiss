#version 460
#extension GL_EXT_ray_tracing : require

layout(location = 0) rayPayloadInEXT vec3 radiance;

void main()
{
    radiance = mix(vec3(1.0), vec3(0.3, 0.5, 1.0), max(gl_WorldRayDirectionEXT.y, 0.0));
}

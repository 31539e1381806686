#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec3 radiance;
layout(location = 1) rayPayloadInEXT bool is_hit; // error: invalid-for-vulkan
layout(location = 2) rayPayloadEXT float shadow;
layout(location = 3) rayPayloadEXT float occlusion;
hitAttributeEXT vec2 weights;
hitAttributeEXT uint face; // error: invalid-for-vulkan
void main() { is_hit = face > 0; radiance = weights.xyx; }

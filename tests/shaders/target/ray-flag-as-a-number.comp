#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
void main() {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, 1024, 255, vec3(0), 0, vec3(1), 1);
}
// check: Capability RayTracingOpacityMicromap

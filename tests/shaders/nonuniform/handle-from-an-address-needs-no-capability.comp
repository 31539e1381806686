#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_ray_query : require
void main() {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, nonuniformEXT(accelerationStructureEXT(uvec2(gl_LocalInvocationIndex))),
                          0u, 255u, vec3(0.0), 0.0, vec3(1.0), 1.0);
}
// check: CopyObject
// check-not: ArrayNonUniformIndexing

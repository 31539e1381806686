#extension GL_EXT_mesh_shader : require

#include "view.glsl"

const uint GROUP = 32;

struct Meshlet {
    vec4 sphere;
    uint firstVertex, vertexCount;
    uint firstTriangle, triangleCount;
};

layout(set = 1, binding = 0) readonly buffer Meshlets { Meshlet meshlets[]; };

taskPayloadSharedEXT uint visible[GROUP];

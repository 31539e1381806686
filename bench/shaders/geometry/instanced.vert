#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require

#include "../include/frame.glsl"
#include "../include/math.glsl"

#define VARYING out
#include "../include/varyings.glsl"

struct Vertex {
    vec3 position;
    uint normal, tangent, uv;
};

struct Instance {
    vec3 translation;
    float scale;
    vec4 rotation;
    uint material;
};

layout(buffer_reference, scalar) readonly buffer Vertices { Vertex items[]; };
layout(buffer_reference, scalar) readonly buffer Instances { Instance items[]; };
layout(push_constant) uniform Draw {
    Vertices vertices;
    Instances instances;
};

invariant gl_Position;

void main()
{
    Vertex vertex = vertices.items[gl_VertexIndex];
    Instance instance = instances.items[gl_InstanceIndex];
    vec4 tangent = unpackSnorm4x8(vertex.tangent);
    varyings.position = instance.translation +
                        rotateByQuaternion(vertex.position * instance.scale, instance.rotation);
    varyings.normal =
        rotateByQuaternion(decodeNormal(unpackSnorm2x16(vertex.normal)), instance.rotation);
    varyings.tangent = vec4(rotateByQuaternion(tangent.xyz, instance.rotation), tangent.w);
    varyings.uv = unpackHalf2x16(vertex.uv);
    varyings.material = instance.material;
    gl_Position = frame.viewProjection * vec4(varyings.position, 1.0);
}

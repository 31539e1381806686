#version 450

layout(triangles, invocations = 4) in;
layout(triangle_strip, max_vertices = 3) out;

layout(binding = 0) uniform Cascades { mat4 transforms[4]; };

layout(location = 0) in vec2 inUv[];
layout(location = 0) out vec2 outUv;

void main()
{
    for (int i = 0; i < gl_in.length(); i++) {
        gl_Layer = gl_InvocationID;
        gl_Position = transforms[gl_InvocationID] * gl_in[i].gl_Position;
        gl_Position.z = max(gl_Position.z, 0.0); // casters behind the near plane still cast
        outUv = inUv[i];
        EmitVertex();
    }
    EndPrimitive();
}

#version 450
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles) in;
layout(passthrough) in gl_PerVertex { vec4 gl_Position; };
void main() {
    gl_Layer = int(gl_Position.x);
}
// check: OutputVertices 3
// check: PassthroughNV
// check-not: TypeArray

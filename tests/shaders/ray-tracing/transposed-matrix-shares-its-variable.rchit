#version 460
#extension GL_EXT_ray_tracing : require
// flags: -V --target-env vulkan1.2
void main() {
    mat3x4 rows = gl_ObjectToWorld3x4EXT;
    vec3 column = gl_ObjectToWorldEXT[1];
}
// check: Transpose
// check: AccessChain *(gl_ObjectToWorld3x4EXT)
// check-not: gl_ObjectToWorldEXT

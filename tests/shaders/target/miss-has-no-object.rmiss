#version 460
#extension GL_NV_ray_tracing : require
void main() { vec3 origin = gl_ObjectRayOriginNV; } // error: invalid-for-vulkan

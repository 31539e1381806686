#version 460
#extension GL_EXT_opacity_micromap : require
// flags: -V --target-env vulkan1.2
shared uint flags;
void main() {
    flags = gl_RayFlagsForceOpacityMicromap2StateEXT | 1u;
}
// check: Capability RayTracingOpacityMicromap
// check: Constant 1025

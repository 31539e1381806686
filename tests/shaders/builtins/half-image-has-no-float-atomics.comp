#version 450
#extension GL_AMD_gpu_shader_half_float_fetch : enable
#extension GL_EXT_shader_atomic_float : enable
layout(binding = 0, r16f) uniform f16image2D halves;
void main() {
    imageAtomicAdd(halves, ivec2(0), 1.0); // error: no-matching-overload
}

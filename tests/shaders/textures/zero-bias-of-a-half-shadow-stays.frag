#version 450
// flags: -V -Wno-invalid-for-vulkan
#extension GL_AMD_gpu_shader_half_float : enable
#extension GL_AMD_gpu_shader_half_float_fetch : enable
layout(binding = 0) uniform f16sampler2DShadow depths;
void main() {
    float16_t lit = texture(depths, f16vec2(0.5), 0.25, 0.0hf);
}
// check: ImageSampleDrefImplicitLod * Bias

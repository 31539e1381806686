#version 450
#extension GL_EXT_texture_shadow_lod : require
layout(binding = 0) uniform samplerCubeArrayShadow shadows;
void main() {
    texture(shadows, vec4(1.0), 0.5, 2.0);
}
// check: ImageSampleDrefImplicitLod * Bias

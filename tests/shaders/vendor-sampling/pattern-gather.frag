#version 460
// flags: -V --target-env vulkan1.2
#extension GL_QCOM_image_processing3 : require
layout(binding = 0) uniform usampler2D picture;
layout(location = 0) out uvec4 color;
void main() {
    color = textureGatherV2OffsetQCOM(picture, vec2(0.5), ivec2(1, 0), 2);
}
// check: Capability ImageGatherExtendedModesQCOM
// check: ImageGatherQCOM
// check-not: ImageGatherLinearQCOM

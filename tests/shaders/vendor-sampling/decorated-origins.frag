#version 460
// flags: -V --target-env vulkan1.2
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require
layout(binding = 0) uniform texture2D target;
layout(binding = 1) uniform sampler nearest;
layout(binding = 2) uniform sampler2D model;
layout(binding = 3) uniform sampler2DArray weights;
layout(location = 0) out vec4 color;
void main() {
    color = textureBlockMatchWindowSADQCOM(sampler2D(target, nearest), uvec2(0), model, uvec2(4), uvec2(4));
    color += textureWeightedQCOM(model, vec2(0.5), weights);
}
// check: (target) DecorationBlockMatchTextureQCOM
// check: (nearest) DecorationBlockMatchSamplerQCOM
// check: (model) DecorationBlockMatchTextureQCOM
// check: (model) DecorationBlockMatchSamplerQCOM
// check: (weights) DecorationWeightTextureQCOM

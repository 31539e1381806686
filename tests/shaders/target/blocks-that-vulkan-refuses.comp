#version 460
// flags: --target-env vulkan1.2 --hlsl-offsets
#extension GL_NV_push_constant_bank : require
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const uint width = 8;
layout(binding = 0) buffer Wide { vector<float, width> row; }; // error: invalid-for-vulkan
layout(binding = 1) uniform Packed {
    mat2 rotation;
    float scale; // error: invalid-for-vulkan
    layout(row_major) mat2 shear;
    float bias;
};
layout(push_constant) uniform First { int first; };
layout(push_constant) uniform Second { int second; }; // error: invalid-for-vulkan
void main() {}

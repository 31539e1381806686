#version 450
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(binding = 0) uniform Table {
    float early[]; // error: unsized-member-indexed
    float late[];
};
layout(push_constant) uniform Push {
    float pushed[]; // error: unsized-member-indexed
};
void main() {
    uint i = gl_LocalInvocationIndex;
    float sum = early[i] + late[i] + pushed[i];
}

#version 450
#extension GL_EXT_scalar_block_layout : require
// flags: -V -Wsurprising-padding
struct Light {
    vec3 position;
    vec3 color; // warning: surprising-padding
    float range;
};
layout(binding = 0) uniform Frame {
    float weights[4]; // warning: surprising-padding
    mat3 rotation;    // warning: surprising-padding
    mat4 view;
    vec4 planes[6];
    Light lights[2]; // warning: surprising-padding
    float time;
    vec2 size; // warning: surprising-padding
    layout(offset = 512) vec4 placed;
};
layout(binding = 1) buffer Points {
    float masses[4];
    vec3 points[]; // warning: surprising-padding
};
layout(binding = 2, scalar) buffer Tight { float first; vec3 tight_points[]; };
void main() {}

#version 450
sampler2D loose; // error: opaque-not-uniform
layout(binding = 0) uniform Material {
    sampler2D albedo; // error: opaque-member
};
void main() {}

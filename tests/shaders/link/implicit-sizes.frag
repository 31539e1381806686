#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(location = 0) flat in int which;
layout(binding = 0) uniform sampler2D counted[]; // check: Constant 7
layout(binding = 1) uniform sampler3D unbounded[]; // check: TypeRuntimeArray
void main() {
    textureSize(counted[6], 0);
    textureSize(unbounded[which], 0);
}

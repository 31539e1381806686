#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(set = "GLSL.std.450") void nothing(); // error: invalid-intrinsic
void main() {}

#version 450
#extension GL_EXT_spirv_intrinsics : require
void own(spirv_literal int index);                       // error: qualifier-not-allowed
spirv_instruction(id = 1) void wide(spirv_literal vec2); // error: qualifier-not-allowed
spirv_type(set = "Any", id = 1) unknown;                 // error: invalid-intrinsic
void main() {}

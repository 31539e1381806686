#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(capabilities = [10], id = 127) float negate(float x);
spirv_instruction(set = "GLSL.std.450", id = 13) float sine(float x);
spirv_instruction(id = 81) float component(vec2 v, spirv_literal int index);
void main() { sine(negate(component(vec2(1.0), 1))); }
// check: Capability Float64
// check: CompositeExtract 9 1
// check: FNegate
// check: 13(Sin)
// check-not: FunctionCall

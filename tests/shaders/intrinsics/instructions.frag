#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(set = "", id = 81) float part(vec4 whole, spirv_literal int index);
spirv_instruction(set = "GLSL.std.450", id = 35) float split(float x, spirv_by_reference float whole);
void main() {
    float whole;
    split(part(gl_FragCoord, 1 + 2), whole);
}
// check: CompositeExtract * 3
// check: (Modf) * *(whole)

#version 460
// flags: -V --target-env vulkan1.1
#extension GL_KHR_cooperative_matrix : require
layout(binding = 0) buffer Data { float values[]; };
uint taken = 0;
uint fixed_place() { uint place = 16; place *= 2; return place; }
uint advance() { return taken += 256; }
uint next_place() { return advance(); }
void main() {
    coopmat<float, 3, 16, 16, gl_MatrixUseA> m;
    coopMatLoad(m, values, next_place(), 16, 0);
    coopMatStore(m, values, fixed_place(), 16, 0);
}
// The function with an effect is called once, and the other twice, as glslang does.
// check: 45: 6(int) FunctionCall 12(next_place()
// check: 47: 46(ptr) AccessChain
// check: 48: 36 CooperativeMatrixLoadKHR
// check: FunctionCall 8(fixed_place()
// check: FunctionCall 8(fixed_place()

#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_buffer_reference : require
layout(binding = 0) buffer Data { float values[]; };
layout(buffer_reference) buffer Packed { float value; };
float copies(float a, float b) { return a; }
int counts(const in int a, const in int b) { return a; }
float keep(const in uint row, const in uint column, const in float x) { return x; }
float one(const in Packed p, const in uint block[2], const in uint within[2]) { return p.value; }
vec2 two(const in Packed p, const in uint block[2], const in uint within[2]) { return vec2(p.value); }
void main() {
    coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseAccumulator> m;
    tensorLayoutNV<2> t = createTensorLayoutNV(2);
    coopMatReduceNV(m, m, 1, copies); // error: unfit-function-argument
    coopMatReduceNV(m, m, 1, counts); // error: unfit-function-argument
    coopMatPerElementNV(m, m, keep, 1.0); // error: unfit-function-argument
    coopMatLoadTensorNV(m, values, 0, t, keep); // error: unfit-function-argument
    coopMatLoadTensorNV(m, values, 0, t, two); // error: unfit-function-argument
    coopMatLoadTensorNV(m, values, 0, t, one, two); // error: needs-extension
    t = setTensorLayoutDimensionNV(t, 16); // error: wrong-dimension-count
    t = sliceTensorLayoutNV(t, 0, 16); // error: wrong-dimension-count
}

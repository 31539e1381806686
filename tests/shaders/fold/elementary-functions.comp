#version 450
// Each is scaled and cut to an integer, so that the last bit of the C library does not count.
const vec4 circular = vec4(cos(1.0), tan(1.0), atan(2.0), degrees(1.0));
const vec4 inverse = vec4(asin(0.25), acos(0.25), log2(10.0), inversesqrt(3.0));
const vec4 hyperbolic = vec4(sinh(1.0), cosh(2.0), tanh(1.0), asinh(1.0));
const vec4 growing = vec4(acosh(2.0), atanh(0.5), exp(1.0), exp2(2.5));
const vec4 rounded = vec4(floor(-1.5), ceil(2.25), trunc(-4.75), fract(-0.125));
layout(binding = 0) buffer Results { ivec4 results[5]; };
void main() {
    results[0] = ivec4(1000 * circular);
    results[1] = ivec4(1000 * inverse);
    results[2] = ivec4(1000 * hyperbolic);
    results[3] = ivec4(1000 * growing);
    results[4] = ivec4(1000 * rounded);
}
// check: Constant 540
// check: Constant 1557
// check: Constant 1107
// check: Constant 57295
// check: Constant 252
// check: Constant 1318
// check: Constant 3321
// check: Constant 577
// check: Constant 1175
// check: Constant 3762
// check: Constant 761
// check: Constant 881
// check: Constant 1316
// check: Constant 549
// check: Constant 2718
// check: Constant 5656
// check: Constant 4294965296
// check: Constant 3000
// check: Constant 4294963296
// check: Constant 875

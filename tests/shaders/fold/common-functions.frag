#version 460
// Built-in functions of constants are constants.
void main() {
    float v0 = round(2.5); // check: Constant 1077936128
    float v1 = round(-2.5); // check: Constant 3221225472
    float v2 = roundEven(4.5); // check: Constant 1082130432
    float v3 = mod(-5.5, 2.0); // check: Constant 1056964608
    float v4 = smoothstep(2.0, 1.0, 1.25); // check: Constant 1062731776
    float v5 = mix(1.0, 9.0, 0.75); // check: Constant 1088421888
    float v6 = radians(90.0); // check: Constant 1070141403
    float v7 = dFdx(7.0); // check: Constant 0
    float v8 = clamp(0.0, 30.0, 10.0); // check: Constant 1092616192
    int v9 = floatBitsToInt(0.1); // check: Constant 1036831949
    int v10 = abs(-12); // check: Constant 12
}

#version 450
void main() {
    bool b = !1.0; // error: invalid-operand
    float f = ~2.0; // error: invalid-operand
    vec3 v = vec3(1.0) + vec2(1.0); // error: invalid-operands
    f = f % 2.0; // error: invalid-operands
    b = v < v; // error: invalid-operands
    v = mat2(1.0) * v; // error: invalid-operands
    b = b && 1; // error: invalid-operands
}

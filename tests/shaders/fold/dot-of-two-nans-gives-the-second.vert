#version 450
const float first = uintBitsToFloat(0x7FC00100u), second = uintBitsToFloat(0x7FC00300u);
layout(location = 0) out uint o;
void main() { o = floatBitsToUint(dot(vec2(first, 1.0), vec2(second, 1.0))); }
// check: Constant 2143290112

#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { int value; };
layout(binding = 0) buffer AsInt { int number; Cell near, far; };
layout(binding = 0) buffer AsUint { uint bits; };
void take(int first, int second) {}
void main() {
    take(near.value, far.value *= 2);
    // check: Store *(param)
    // check: IMul
    // check: Store *(param)
    // check: FunctionCall *(take(
    take(number, int(bits -= 2u));
    // check: Store *(param)
    // check: ISub
    // check: Store *(param)
    // check: FunctionCall *(take(
}

#version 450
layout(binding = 0) uniform sampler2D image;
void f(float copied, const float value, sampler2D s) {}
void main() { f(1.0, 2.0, image); }
// check: 11: TypeFunction 2 7(ptr) 6(float) 10(ptr)
// check: Store 20(param) 17
// check: FunctionCall *(f(f1;f1;s21;) 20(param) 18 19(image)

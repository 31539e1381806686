#version 450
layout(push_constant) uniform Data {
    layout(offset = 12) float a;
    layout(align = 64) float b;
    float c;
};
// check: (Data) 0 Offset 12
// check: (Data) 1 Offset 64
// check: (Data) 2 Offset 68
// check: Variable PushConstant
void main() {}

#version 310 es
layout(location = 0) out mediump vec4 colors[2];
void main() {
    for (int i = 0; i < 2; i++)
        colors[i] = vec4(1.0); // error: index-must-be-constant
}

#version 310 es
// flags: -V -r
#if 1
#endif extra
layout(location = 0) out mediump vec4 color;
void main() { color = vec4(fma(color.x, 2.0, 1.0)); } // warning: extension-not-enabled
// warning@4: directive-extra-tokens
// check: (Fma)

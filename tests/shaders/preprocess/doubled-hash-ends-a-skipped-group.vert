#version 450
#ifdef MISSING
const float x = 1.0;
##else
const float x = 2.0;
#endif
void main() { gl_Position = vec4(x); }
// check: Constant 1073741824

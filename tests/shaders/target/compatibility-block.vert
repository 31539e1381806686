#version 450 compatibility // warning: version-compatibility-with-spirv
void main() { gl_Position = vec4(0); } // error: invalid-for-spirv

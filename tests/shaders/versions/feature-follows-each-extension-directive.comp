#version 450
void main() {
    double before = double(1l); // error: needs-extension
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : enable
    int64_t quiet = 1l;
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : warn
    int64_t warned; // warning: extension-used
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : disable
    quiet = 2l; // error: needs-extension
}

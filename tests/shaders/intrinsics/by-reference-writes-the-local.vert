#version 450
#extension GL_EXT_spirv_intrinsics : require
void set(spirv_by_reference float target) { target = 1.0; }
void main() {
    float own;
    set(own);
}
// check: FunctionCall * *(own)

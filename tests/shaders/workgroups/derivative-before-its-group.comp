#version 450
#extension GL_KHR_compute_shader_derivatives : require
float slope(float x) {
    return dFdx(x); // error: missing-derivative-group
}
layout(local_size_x = 4, derivative_group_linearKHR) in;
void main() {}

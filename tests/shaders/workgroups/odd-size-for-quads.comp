#version 450
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 4, local_size_y = 3, derivative_group_quadsKHR) in;
void main() {} // error@5: invalid-derivative-group

#version 450
layout(location = 0, component = 2) in vec3 wide; // error: invalid-component
layout(location = 1, component = 1) in double odd; // error: invalid-component
layout(location = 2, component = 1) in mat2 matrix; // error: invalid-component
void main() {}

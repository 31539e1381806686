#version 450
#pragma use_variable_pointers // error: needs-target
void main() {}

#version 450
#extension GL_EXT_function_control_attributes : require
[[inline]] void work();
[[noinline]] void work() {} // error: conflicting-qualifiers
void main() {}

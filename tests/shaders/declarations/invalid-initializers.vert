#version 450
const float unset; // error: const-without-initializer
float variable = 1.0;
const float copy = variable; // error: initializer-not-constant
layout(location = 0) in float given = 1.0; // error: cannot-initialize
void main() {}

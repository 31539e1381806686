#version 450
layout(location = 0) in int index; // error: must-be-flat
layout(location = 1) in double depth; // error: must-be-flat
layout(location = 2) flat in uint mask;
void main() {}

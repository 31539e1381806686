#version 450
out float gl_ClipDistance[9]; // error: exceeds-limit
void main() {}

#version 450
float[2]; // error: array-without-name
layout(row_major) out; // error: qualifier-not-allowed
layout(std140) in; // error: qualifier-not-allowed
layout(row_major, std140) uniform;
float;
void main() {}

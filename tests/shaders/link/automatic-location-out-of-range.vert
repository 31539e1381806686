#version 450
// flags: -V --aml
out vec4 many[2000000000];
out vec4 more[2000000000];
out vec4 beyond; // error: mapped-out-of-range
void main() {}

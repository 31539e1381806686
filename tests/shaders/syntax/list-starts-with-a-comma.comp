#version 450
// check: "second"
int, second;
void main() {}

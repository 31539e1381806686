#version 450
layout(location = 0) in float; // warning: layout-without-effect
void main() {}

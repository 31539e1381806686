#version 450
layout(location = 0) precise out ivec2 o;
void main() { 1 & o.x.xxxx; }
// check: NoContraction

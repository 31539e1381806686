#version 450
layout(location = 0) flat smooth in float a; // error: conflicting-qualifiers
layout(location = 1) in uniform float b; // error: conflicting-qualifiers
highp lowp float c; // error: conflicting-qualifiers
void main() {}
